"""The languages that ship, in locales that are compiled for the test."""
import gettext
import os
import subprocess
from pathlib import Path

LANGUAGES = ["de", "es", "fr"]


def make_locale(folder, language):
    """Returns the environment that chooses it. All borrow German's figures, with their comma."""
    if not (folder / "de_DE.UTF-8").exists():
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"],
                       check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": language}


def read_catalogue(language):
    built = Path(os.environ["CAVE_AGED_TOOL"]).parent.parent / "po"
    return gettext.translation("cave-aged", built, [language])
