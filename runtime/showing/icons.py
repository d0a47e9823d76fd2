"""The icons that looks can name. They are drawn with lines on a square of 24."""

import re
from functools import cache
from importlib import resources

# The names of these start so. They are filled outlines on a square of 512, and a table has those that it uses.
LARGE_SET = "game:"
LARGE_SET_CREDIT = (
    "game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0): Lorc, Delapouite, John Colburn, Felbrigg,"
    " John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog,"
    " Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting,"
    " Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq,"
    " Caro Asercion, SeregaCthtuf"
)


def sprite() -> str:
    return (resources.files(__package__) / "icons.svg").read_text("utf-8")


@cache
def icons() -> dict[str, str]:
    """The SVG elements of each, by name."""
    return dict(re.findall(r'<symbol id="([\w-]+)"[^>]*>(.*?)</symbol>', sprite()))
