"""Reading a bundled lesson's page as a student does, and straying from it."""

import json
import re
from pathlib import Path

from teaching_helpers import as_math

from normaleq.session import Session
from normaleq.typeset.text import inline

_FILES = sorted((Path(__file__).parents[2] / "site/examples").glob("*.json"))
_DOCUMENTS = {path.stem: json.loads(path.read_bytes())["document"] for path in _FILES}
LESSONS = {name: opened for name, opened in _DOCUMENTS.items() if "lesson" in opened}
PAGES = [(name, n + 1) for name in LESSONS for n in range(len(LESSONS[name]["lesson"]["pages"]))]


def after(state, setup):
    """The document once a page's or a button's `set` is applied."""
    table = {"table": state["lesson"]["tables"][setup["table"]]} if "table" in setup else {}
    settings = {"view": state["view"] | setup.get("view", {})}
    return state | ({"excluded": []} if table else {}) | setup | table | settings


def start(name, number):
    state = LESSONS[name]
    for page in state["lesson"]["pages"][:number]:
        state = after(state, page.get("set", {}))
    return after(state, {"view": {"page": number}})


def blocks_of(state):
    blocks = state["lesson"]["pages"][state["view"]["page"] - 1]["blocks"]
    return [block if isinstance(block, dict) else {"text": block} for block in blocks]


def under_each_button(state):
    """The state itself, and what each button of its page makes of it."""
    buttons = [button for block in blocks_of(state) for button in block.get("buttons", ())]
    return [state, *(after(state, button["set"]) for button in buttons)]


def with_ones_moved(model):
    """The model with its intercept at the other end, if it has one."""
    if "~" in model:
        moved = model.removesuffix(" + 1") if model.endswith(" + 1") else f"{model} + 1"
        return [] if model.endswith("- 1") else [moved]
    response, right = model.split(" = ")
    terms = right.split(" + ")
    was_first = "*" not in terms[0]
    moved = sorted(terms, key=lambda term: ("*" in term) != was_first)
    return [f"{response} = {' + '.join(moved)}"] * (moved != terms)


def under_each_switch(state):
    """What each switch of Steps makes of a state."""
    switches = [{"numbers": "decimals"}, {"method": "inverse"}, {"method": "rows"}]
    switches += [{"notation": notation} for notation in ("Ax=b", "Xβ=y", "Xw=y")]
    ones = [state | {"model": moved} for moved in with_ones_moved(state["model"])]
    return [*(after(state, {"view": switch}) for switch in switches), *ones]


def edited(state, random):
    """The state after one thing that students do to the table or the model."""
    columns, rows = state["table"]["columns"], [list(row) for row in state["table"]["rows"]]
    row, column = random.randrange(len(rows)), random.randrange(len(columns))
    response, predictor = columns[-1]["name"], columns[0]["name"]
    match random.choice(["drag"] * 5 + ["copy", "blank", "add", "delete", "exclude", "model"]):
        case "drag":
            column = random.choice([column, -1])
            nearby = float(random.choice(rows)[column] or 0) * random.uniform(0.8, 1.2)
            rows[row][column] = f"{nearby:.1f}"
        case "copy":
            rows[row][column] = random.choice(rows)[column]
        case "blank":
            rows[row][column] = ""
        case "add":
            rows.append([random.choice(rows)[each] for each in range(len(columns))])
        case "delete" if len(rows) > 2 and not state.get("excluded"):
            del rows[row]
        case "exclude":
            return state | {"excluded": [row + 1]}
        case "model":
            right = random.choice([f"{predictor} - 1", f"poly({predictor}, 2)", "1", predictor])
            return state | {"model": f"{response} ~ {right}"}
    return state | {"table": {"columns": columns, "rows": rows}}


class Reading:
    """What the page shows in one state. It `is_refused` if the model cannot be fitted."""

    def __init__(self, state):
        request = {"document": state, "views": {"lesson": {}, "headline": {}}}
        reply = json.loads(Session().call("fit", json.dumps(request)))
        self.state, self.is_refused = state, "error" in reply
        if not self.is_refused:
            self.view, self.headline = reply["views"]["lesson"], reply["views"]["headline"]
            self.unmet, self.figures = self.view["unmet"], self.view["figures"]

    @property
    def blocks(self):
        blocks = [] if self.unmet else blocks_of(self.state)
        return [b for b in blocks if "when" not in b or self.figures[b["when"]]["holds"]]

    @property
    def errors(self):
        return {name: figure["error"] for name, figure in self.figures.items() if "error" in figure}

    @property
    def answers(self):
        return [
            self.figures[block["answer"]]["value"] for block in self.blocks if "answer" in block
        ]

    @property
    def text(self):
        """All that it can say, hints and reasons too."""

        def fill(match):
            return inline(*map(as_math, self.figures.get(match[1], {}).get("math", ())))

        return re.sub(r"\{\{([^{}]+)\}\}", fill, json.dumps(self.blocks, ensure_ascii=False))
