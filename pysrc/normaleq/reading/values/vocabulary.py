"""Words with a meaning in a table: missing values, units, totals and other summaries."""

import re


def word_set(words: str) -> frozenset[str]:
    """The words in a text that lists them with commas."""
    return frozenset(word.strip() for word in words.split(","))


_ERRORS = word_set(
    """#N/A, #NA, #DIV/0!, #VALUE!, #REF!, #NAME?, #NUM!, #NULL!, #SPILL!, #CALC!, #ERROR!, #NV,
    #WERT!, #BEZUG!, #ZAHL!, #VALEUR!, #NOM?, #N/D, #¡DIV/0!, #¡VALOR!"""
)
ABSENT = _ERRORS | {"", "NA", "N/A", "n/a", "NaN", "nan", "NaT", "<NA>", "NULL", "null", "?", "***"}
"""Missing in any column. A text column keeps every other word, such as None, as a category."""

_NO_VALUE = re.compile(
    r"[-\u2013\u2014\u2212.…?*#_:]*|n[./]? ?[ad]\.?|-?nan|nat|<na>|null|none|nil|missing|\\n"
    r"|k\. ?a\.|err:\d+|[$€£] *-|- *[$€£]",
    re.IGNORECASE,
)

CURRENCY = (
    r"(?:US|AU|CA|NZ|HK|[ACRS])?\$|[€£¥￥₹₩₽₺₪₫₱₦฿¢]|USD|EUR|GBP|JPY|CHF|CAD|AUD|CNY|INR|SEK|NOK"
    r"|DKK|PLN|BRL|kr\.?|zł|Kč|Rs\.?"
)
UNITS = word_set(
    """%, ‰, °, °c, °f, ℃, deg, degc, mm, cm, m, km, µm, μm, nm, in, ft, yd, mi, mg, g, kg, t, lb,
    lbs, oz, ml, l, s, ms, sec, min, h, hr, hrs, yr, yrs, years, months, weeks, days, hours,
    minutes, seconds, m², m³, cm², cm³, km², m/s, km/h, mph, mpg, rpm, hz, khz, mhz, pa, kpa, mpa,
    bar, psi, mv, ma, kw, kwh, kj, kcal, mol, ppm, db, kb, mb, gb, px, usd, eur, gbp, percent,
    metres, meters, inches, pounds, dollars, kilograms, unit, units, count"""
)

TOTALS = word_set(
    """total, totals, grand total, subtotal, sub-total, sub total, sum, sums, σ, ∑, ytd, all,
    overall, year to date, summe, gesamt, insgesamt, gesamtsumme, gesamtergebnis, zwischensumme,
    somme, totaux, total général, sous-total, totale, totales, total general, total geral, suma,
    soma, somma, totaal, summa, totalt, razem, celkem, toplam, yhteensä, összesen, итого, всего,
    сумма, 合計, 合计, 总计, 總計, 小計, 小计, 計, 합계,
    mean, means, average, averages, avg, mittelwert, mittel, durchschnitt, moyenne, media, média,
    promedio, gemiddelde, średnia, среднее, 平均, 평균"""
)
"""Words for a total or a mean."""
STATISTICS = {
    "minimum": word_set("min, minimum"),
    "maximum": word_set("max, maximum"),
    "median": word_set("median"),
    "range": word_set("range"),
    "count": word_set("n, count"),
    "deviation": word_set("sd, s.d, std, stdev, st dev, std dev, std. dev, standard deviation"),
    "error": word_set("se, s.e, sem, std err, std. error, standard error"),
    "variance": word_set("var, variance"),
}
SUMMARIES = TOTALS.union(*STATISTICS.values())
NOTE = re.compile(
    r"(?:(?:data )?sources?|notes?|quelle|fuente|fonte|remarks?|last updated?|generated|exported"
    r"|downloaded|created|retrieved)(?:\s*:| (?:on|by|at|from) )|copyright\b|[*†‡©]+ ?[^\W\d]"
    r"|\[\d+ rows x|\(\d+ rows?\)",
    re.IGNORECASE,
)
"""How a note under a table starts."""


def bare_label(cell: str) -> str:
    """A row's label in lower case, without punctuation or a remark in brackets."""
    return re.sub(r"\(.*\)", "", cell[:80].lower()).strip(' *:.=_"')


def mentions_total(cell: str) -> bool:
    """Whether a label starts or ends with a word for a total or a mean, as "East total" does."""
    label = bare_label(cell)
    return not TOTALS.isdisjoint([label, label.partition(" ")[0], label.rpartition(" ")[2]])


def is_missing(cell: str) -> bool:
    """Whether a cell of a number or date column says that there is no value."""
    return cell in _ERRORS or _NO_VALUE.fullmatch(cell) is not None
