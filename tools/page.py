"""Finishing `index.html`: its content security policy and the tags that load the bundle."""

import json
import os
from collections.abc import Sequence
from html import escape

from tools.paths import SITE
from tools.process import BuildError

_ENTRY = '<script type="module" src="src/main.jsx"></script>'

# Nothing runs from, or is sent to, another host. The worker inherits this from the page.
_POLICY = (
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob: data:",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
)
_POLICY_TAG = f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(_POLICY)}" />'

# In a sandboxed frame, WebKit matches nothing to 'self'. There, this writes the same policy with
# the site's origin spelled out, and opens a comment round the tag that follows.
_SANDBOX_POLICY = (
    '<script>if (origin === "null" && location.host) document.write('
    f"""`{_POLICY_TAG.replace("'self'", "${location.origin}")}\\x3c!--`)</script>"""
)


def _turn_away_old_browsers() -> str:
    """Tells a browser that is too old so, in JavaScript that any browser can run.

    The features tested came last in Firefox, Safari and Chrome. `plaintext` ends the parsing of
    the page, so nothing else is loaded.
    """
    oldest = json.loads((SITE / "oldest-browsers.json").read_bytes())
    notice = (
        "<main style='max-width:36em;margin:3em auto;padding:1em;font:1.1em/1.5 sans-serif'>"
        "<h1>This browser is too old</h1>"
        f"<p>Normal Equations needs at least Safari {oldest['safari']} (iOS {oldest['safari']}), "
        f"Firefox {oldest['firefox']}, or Chrome or Edge {oldest['chrome']}. "
        "Update this browser, or open the same address in a newer one.</p>"
        "</main><plaintext style='display:none'>"
    )
    return (
        "<script>if (!([].toSpliced && window.DecompressionStream && "
        'CSS.supports("color", "color-mix(in srgb, red, red)"))) '
        f"document.write({json.dumps(notice)})</script>"
    )


def _prefetch(files: Sequence[str]) -> str:
    """Fills the cache while the link would idle, before the worker is up. A frame does not."""
    return (
        f"<script>if (parent === window && location.host) for (const file of {json.dumps(files)}) "
        'fetch(`assets/${file}`, { priority: "low" }).then((got) => got.blob()).catch(() => {})'
        "</script>"
    )


def _with_preview_address(page: str) -> str:
    """The page with its link preview's picture at a full address, which most services require."""
    site = os.environ.get("NORMALEQ_SITE_URL", "").rstrip("/")
    return page.replace('"preview.png"', f'"{escape(site)}/preview.png"') if site else page


def finish_page(
    early: Sequence[str], script: str, imports: Sequence[str], styles: Sequence[str]
) -> str:
    """The page, loading the given files of `assets/` in place of the source entry point."""
    page = (SITE / "index.html").read_text(encoding="utf-8")
    if _ENTRY not in page:
        raise BuildError(f"site/index.html must hold {_ENTRY}")
    tags = [
        _turn_away_old_browsers(),
        _prefetch(early),
        _SANDBOX_POLICY,
        _POLICY_TAG,
        "<!-- This comment also ends the one that a sandboxed frame opens above. -->",
        *(f'<link rel="stylesheet" href="assets/{name}" />' for name in styles),
        f'<script type="module" src="assets/{script}"></script>',
        *(f'<link rel="modulepreload" href="assets/{name}" />' for name in imports),
    ]
    return _with_preview_address(page).replace(_ENTRY, "\n    ".join(tags))
