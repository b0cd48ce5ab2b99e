"""Find the links of a built site that lead nowhere."""

from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup


def broken_links(site: Path) -> list[str]:
    "Each link or picture within `site` whose file or anchor is absent. Other sites are not asked."

    @cache
    def read(page: Path) -> tuple[set[str], set[str]]:
        soup = BeautifulSoup(page.read_text("utf-8"), "html.parser")
        links = {str(tag[name]) for name in ("href", "src") for tag in soup.select(f"[{name}]")}
        return links, {str(tag["id"]) for tag in soup.select("[id]")}

    def works(page: Path, link: str) -> bool:
        address = urlsplit(link)
        if address.scheme or address.netloc:
            return True
        target = (page.parent / unquote(address.path)).resolve() if address.path else page
        target = target / "index.html" if target.is_dir() else target
        if not target.is_file() or not target.is_relative_to(site.resolve()):
            return False
        return not address.fragment or target.suffix != ".html" or unquote(address.fragment) in read(target)[1]

    pages = sorted(site.resolve().rglob("*.html"))
    return [f"{page.name}: {link}" for page in pages for link in sorted(read(page)[0]) if not works(page, link)]
