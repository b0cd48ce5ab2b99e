"""Give the build the version and the requirements, whose only home is settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Settings(MetadataHookInterface):
    def update(self, metadata: dict) -> None:
        parser = ConfigParser()
        parser.read(Path(self.root, "settings.ini"), encoding="utf-8")
        settings = parser["DEFAULT"]
        metadata["version"] = settings["version"]
        metadata["dependencies"] = settings["requirements"].split()
        metadata["optional-dependencies"] = {name: settings[f"{name}_requirements"].split() for name in ("lab", "dev")}
