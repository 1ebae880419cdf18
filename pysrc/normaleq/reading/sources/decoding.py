"""A file's bytes to UTF-8."""

import locale
import os
import re

from normaleq.errors import InputError, not_a_table

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_FILE_KINDS = {
    "image": "an image",
    "pdf": "a PDF document",
    "zip": "a compressed archive",
    "": "binary data",
}
_CODE_PAGES = {
    "cp1250": "bs|cs|hr|hu|pl|ro|sk|sl|sq|sr.latn",
    "cp1251": "be|bg|kk|ky|mk|mn|ru|sr|tg|tt|uk",
    "cp1253": "el",
    "cp1254": "az|tr|uz",
    "cp1255": "he",
    "cp1256": "ar|fa|ur",
    "cp1257": "et|lt|lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp950": "zh.(?:hant|hk|mo|tw)",
    "cp936": "zh",
    "cp949": "ko",
}


def code_page(language: str) -> str:
    """The Windows code page of a language such as "pl", "zh-TW" or "ru_RU.UTF-8"."""
    pages = (
        page for page, tags in _CODE_PAGES.items() if re.match(f"(?i)(?:{tags})(?![a-z])", language)
    )
    return next(pages, "cp1252")


def user_language() -> str:
    if os.name == "nt":
        return locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    return next(filter(None, map(os.getenv, ("LC_ALL", "LC_CTYPE", "LANG"))), "")


def to_utf8(data: bytes, legacy: str) -> tuple[bytes, str | None]:
    """The text of a file, and the legacy encoding if it was in that and in no Unicode form."""
    import chardet

    try:
        found = chardet.detect(
            data,
            include_encodings=[*_UNICODE, legacy],
            no_match_encoding=legacy,
            max_bytes=len(data) + 1,
            compat_names=False,
        )
    except ValueError:
        remedy = "Use a name such as cp1250, shift_jis or macroman."
        raise InputError(f"There is no encoding called {legacy!r}.", remedy) from None
    if (encoding := found["encoding"]) is None:
        kind = found["mime_type"] or ""
        raise not_a_table(next(name for part, name in _FILE_KINDS.items() if part in kind))
    text = data if encoding in ("ascii", "utf-8") else data.decode(encoding, "replace").encode()
    return text, None if encoding in _UNICODE else encoding
