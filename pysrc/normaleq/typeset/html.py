"""Print a document as HTML with MathML, for notebooks."""

from collections.abc import Iterable
from html import escape

from normaleq.typeset.nodes import Block, Math, Section


def _text(text: str) -> str:
    """Escaped, with dollars and backslashes set apart so that MathJax finds no TeX in them."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _node(node: Math) -> str:
    tag, attributes, content = node
    kept = (key for key in attributes if not key.startswith("data-"))
    marks = "".join(f' {key}="{escape(attributes[key])}"' for key in kept)
    inner = escape(content) if isinstance(content, str) else "".join(map(_node, content))
    return f"<{tag}{marks}>{inner}</{tag}>"


def _part(part: str | Math) -> str:
    return _text(part) if isinstance(part, str) else f"<math>{_node(part)}</math>"


def _block(block: Block) -> str:
    if block["kind"] != "table":
        return f"<p>{''.join(map(_part, block['parts']))}</p>"
    head = "".join(f"<th>{_part(cell)}</th>" for cell in block["head"])
    rows = ("".join(f"<td>{_part(cell)}</td>" for cell in cells) for cells in block["rows"])
    return f"<table><tr>{head}</tr>{''.join(f'<tr>{cells}</tr>' for cells in rows)}</table>"


def as_html(sections: Iterable[Section]) -> str:
    """A document as an HTML fragment."""
    pieces = []
    for section in sections:
        pieces += [f"<h4>{_text(section['title'])}</h4>"] if section["title"] else []
        pieces += map(_block, section["blocks"])
    return f"<div>{''.join(pieces)}</div>"
