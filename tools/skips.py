"""Tell which tests a run of pytest skipped, and why, from its JUnit report."""

from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import parse


def read_skips(report: Path) -> dict[str, Counter[str]]:
    """For each reason, how many tests each file skipped. It is empty if there is no report."""
    skips: dict[str, Counter[str]] = {}
    for case in parse(report).iter("testcase") if report.exists() else ():
        if (skipped := case.find("skipped")) is not None:
            # A file that is skipped whole has no class name, and its reason is in the text.
            module = case.get("classname")
            reason = skipped.get("message") if module else skipped.text
            file = (module or case.attrib["name"]).replace(".", "/") + ".py"
            skips.setdefault(reason or "no reason given", Counter())[file] += 1
    return skips


def describe_skips(skips: dict[str, Counter[str]]) -> str:
    """The end of a line of the summary, and lines for each reason; nothing if all tests ran."""
    if not skips:
        return ""
    lines = [f", with {sum(files.total() for files in skips.values())} SKIPPED"]
    for reason, files in skips.items():
        lines.append(f"  {reason}")
        lines += [f"    {count:4} in {file}" for file, count in sorted(files.items())]
    return "\n".join(lines)
