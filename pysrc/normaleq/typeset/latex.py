"""Print a document as LaTeX that pdfLaTeX, XeLaTeX and LuaLaTeX all compile."""

import unicodedata
from collections.abc import Iterable, Sequence

from normaleq.typeset.nodes import (
    Block,
    DisplayBlock,
    Math,
    Section,
    TableBlock,
    grid_cells,
    grid_rules,
)

_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[margin=1in]{geometry}
\usepackage{amsmath,booktabs,graphicx,iftex}
% A character that the font lacks is printed as its Unicode number. For names in other scripts,
% compile with XeLaTeX or LuaLaTeX, and choose a font that has them with \setmainfont.
\iftutex
  \usepackage{fontspec}
  \newcommand{\glyph}[2]{\iffontchar\font"#2 #1\else[U+#2]\fi}
\else
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
  \newcommand{\glyph}[2]{[U+#2]}
\fi
% Shrinks what is wider than the page.
\newcommand{\fit}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}
% A display that may break between its parts.
\newenvironment{working}{\begin{center}\lineskiplimit=6pt\lineskip=6pt}{\end{center}}
\renewcommand{\arraystretch}{1.3}
\makeatletter\@beginparpenalty=10000\makeatother
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.5em}
\setlength{\emergencystretch}{3em}
"""
_LINE = 64
"""About so many characters of mathematics fit on a line."""
_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
_SIGNS = "approx cdot times div leftarrow rightarrow Rightarrow cdots vdots ddots le ge ne infty"
_NAMED = zip(
    "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ≈·×÷←→⇒⋯⋮⋱≤≥≠∞", f"{_GREEK} {_SIGNS}".split(), strict=True
)
_MATH = {
    **{character: f"\\{name} " for character, name in _NAMED},
    **{character: f"{{}}^{{{digit}}}" for digit, character in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    **{character: f"{{}}_{{{digit}}}" for digit, character in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    "−": "-",
    "⁻": "{}^{-}",
    "ᵀ": r"{}^{\mathsf{T}}",
    "‖": r"\|",
}
_TEXT = {
    **{character: f"\\ensuremath{{{code.strip()}}}" for character, code in _MATH.items()},
    **{character: f"\\{character}" for character in "#$%&_{}"},
    # In braces these form no ligature, and are not taken for the option of a line break.
    **{character: f"{{{character}}}" for character in "[]*<>"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"\textquotedbl{}",
}
_LATIN_GAPS = "ĦħĸĿŀŉŦŧſ"
"""The letters below U+0180 that pdfLaTeX's fonts lack."""


def _character(character: str) -> str:
    if character in _TEXT:
        return _TEXT[character]
    if not character.isprintable():
        return " "
    if (character < "\u0180" and character not in _LATIN_GAPS) or character in "–—‘’“”…€‰":
        return character
    return f"\\glyph{{{character}}}{{{ord(character):04X}}}"


def _text(text: str) -> str:
    escaped = "".join(map(_character, unicodedata.normalize("NFC", text)))
    return escaped.replace("--", "-{}-{}").replace(",,", ",{},{}")


def _leaf(tag: str, attributes: dict[str, str], text: str) -> str:
    if text in _MATH:
        return _MATH[text]
    if tag == "mi":
        if not (len(text) == 1 and text.isascii() and text.isalpha()):
            return f"\\textit{{{_text(text)}}}"
        return f"\\mathsf{{{text}}}" if attributes.get("mathvariant") else text
    if tag != "mtext" and set(text) <= set("0123456789.,+=/()[]"):
        return text
    return f"\\text{{{_text(text)}}}" if text else ""


def _grid(node: Math) -> str:
    rows = [list(map(_node, cells)) for cells in grid_cells(node)]
    count = len(rows[0])
    layouts = {
        "matrix": "".join("|r" if is_ruled else "r" for is_ruled in grid_rules(node)),
        "lines": "l" * count,
        "equations": "@{}".join("r" * count),
    }
    layout = layouts.get(node.attributes["class"], "r" * count)
    if node.attributes["class"] == "equations":
        rows = [[first, *(f"{{}}{cell}{{}}" for cell in rest)] for first, *rest in rows]
    body = " \\\\\n".join("  " + " & ".join(cells) for cells in rows)
    return f"\\begin{{array}}{{@{{\\,}}{layout}@{{\\,}}}}\n{body}\n\\end{{array}}"


def _row(children: Sequence[Math]) -> str:
    if len(children) == 3 and children[0].content == "[" and children[1].tag == "mtable":
        return f"\\left[{_grid(children[1])}\\right]"
    parts = list(map(_node, children))
    if parts[:1] == ["("] and parts[-1] == ")" and any("\\frac" in part for part in parts):
        parts[0], parts[-1] = "\\left(", "\\right)"
    return "".join(parts)


def _node(node: Math) -> str:
    tag, attributes, content = node
    if isinstance(content, str):
        return _leaf(tag, attributes, content)
    if tag == "mtable":
        return _grid(node)
    if tag == "mrow":
        return _row(content)
    first, second = map(_node, content)
    if tag == "mfrac":
        return f"\\frac{{{first}}}{{{second}}}"
    if tag == "mover":
        return f"\\hat{{{first.strip()}}}"
    base = first if len(first) == 1 else f"{{{first}}}"
    return f"{base}{'^' if tag == 'msup' else '_'}{{{second}}}"


def _width(node: Math) -> int:
    """A generous estimate of a node's width, in characters."""
    tag, _, content = node
    if tag == "mo":
        return 2
    if isinstance(content, str):
        return len(content) if content.isascii() else sum(8 if c > "\u0180" else 1 for c in content)
    if tag == "mtable":
        return sum(max(map(_width, column)) + 2 for column in zip(*grid_cells(node), strict=True))
    return max(map(_width, content)) if tag == "mfrac" else sum(map(_width, content))


def _inline(part: str | Math) -> str:
    return _text(part) if isinstance(part, str) else f"${_node(part) or '{}'}$"


def _display(block: DisplayBlock) -> str:
    parts, gap = list(map(_node, block["parts"])), " \\qquad\n" * (block["role"] == "list")
    if sum(map(_width, block["parts"])) <= _LINE:
        return f"\\[ {(gap or ' ').join(parts)} \\]"
    pieces = parts[:1]
    for node, part in zip(block["parts"][1:], parts[1:], strict=True):
        if gap or (node.tag == "mrow" and node.children[0].attributes.get("form") == "infix"):
            pieces.append(part if gap else f"{{}}{part}")
        else:
            pieces[-1] += part  # A product stays on one line.
    body = (gap or "\\allowbreak\n").join(f"\\fit{{$\\displaystyle {p}$}}" for p in pieces)
    return f"\\begin{{working}}\n{body}\n\\end{{working}}"


def _table(block: TableBlock) -> str:
    head, *rows = (
        "  " + " & ".join(map(_inline, cells)) + " \\\\"
        for cells in (block["head"], *block["rows"])
    )
    opening = f"\\begin{{center}}\\fit{{\\begin{{tabular}}{{{'r' * len(block['head'])}}}"
    closing = "\\end{tabular}}\\end{center}"
    return "\n".join([opening, "\\toprule", head, "\\midrule", *rows, "\\bottomrule", closing])


def _block(block: Block) -> str:
    if block["kind"] == "prose":
        return "\n" + "".join(map(_inline, block["parts"]))
    return _display(block) if block["kind"] == "display" else _table(block)


def as_latex(title: str, sections: Iterable[Section]) -> str:
    """A whole document. All text in it is escaped, so none of it can act as a command."""
    lines = [_PREAMBLE, "\\begin{document}", f"{{\\LARGE\\bfseries {_text(title)}\\par}}"]
    for section in sections:
        lines += [f"\n\\subsection*{{{_text(section['title'])}}}"] if section["title"] else []
        lines += map(_block, section["blocks"])
    return "\n".join([*lines, "", "\\end{document}", ""])
