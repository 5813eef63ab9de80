"""One look for every figure, and one colour and marker for each kind of learner."""

import io
import math
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import cycle, groupby
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib import ticker
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import ScaledTranslation
from numpy.typing import ArrayLike

from corral.analysis.regrets import has_own_comparator, simulator_of
from corral.core.text import power

COLUMN = 3.4  # inches: a panel is one column of a two-column paper
NARROW = 2.55  # of a panel in a row of three, whose type must stay legible at a page's width
GUIDE = "#8a8a8a"
INK = ".15"
ACCEPTED = "#e3e3e3"  # behind the values that count as agreeing
MEASURED: dict[str, Any] = {"color": "#0072B2", "marker": "o"}
CONTROL: dict[str, Any] = {"color": "#D55E00", "marker": "s", "markerfacecolor": "white"}

# Users' labels stay text, and fonts are embedded as TrueType, which publishers ask for.
PRINT: Any = {"text.parse_math": False, "pdf.fonttype": 42, "ps.fonttype": 42}
PRINT["svg.hashsalt"] = "corral"  # or else an SVG's ids are random
FONT = "DejaVu Sans"  # ships with Matplotlib, so all machines agree
FONT_SIZES = {
    **dict.fromkeys(["font.size", "axes.labelsize", "axes.titlesize"], 8.5),
    **dict.fromkeys(["xtick.labelsize", "ytick.labelsize"], 7.5),
    **dict.fromkeys(["legend.fontsize", "legend.title_fontsize"], 7.5),
}
THEME = PRINT | {
    **FONT_SIZES,
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "legend.frameon"], False),
    "font.family": FONT,
    "axes.titlelocation": "left",
    "lines.markersize": 3.8,
    "legend.handlelength": 2.6,
    "legend.labelspacing": 0.3,
}

# Masters take the colour-blind-safe colours of Okabe and Ito, bases those of Paul Tol.
# Markers differ too, so that no learner is told apart by colour alone.
LOOKS = {
    "corral": ("#0072B2", "o"),
    "uniform_exploration": ("#E69F00", "s"),
    "exp3": ("#D55E00", "^"),
    "corral_slides": ("#56B4E9", "h"),
    "audited_corral": ("#0072B2", "o"),
    "explore_then_commit": ("#CC79A7", "p"),
    "hedge": ("#009E73", "H"),
    "tsallis_inf": ("#009E73", "v"),
    "hedged_tsallis": ("#009E73", "<"),
    "prepaid_corral": ("#CC79A7", "D"),
    "smoothed_corral": ("#56B4E9", "D"),
    "regret_balancing": ("#000000", "X"),
    "d3rb": ("#CC79A7", "P"),
    "ed2rb": ("#CC79A7", ">"),
    "d3rb_as_coded": ("#CC79A7", "d"),
    "ed2rb_as_coded": ("#CC79A7", "*"),
    "exp3_gains": ("#D55E00", "v"),
    "alone:exp4": ("#AA4499", "P"),
    "alone:iltcb": ("#882255", "D"),
    "alone:bistro": ("#999933", "d"),
    "alone:bistro_plus": ("#44AA99", "v"),
    "alone:brittle": ("#555555", "X"),
    "alone:exp3": ("#117733", "D"),
    "alone:epsilon_greedy": ("#AA4499", "v"),
    "alone:epoch_greedy": ("#CC6677", "<"),
    "alone:explore_first": ("#CC6677", "<"),
    "alone:prior_thompson": ("#44AA99", "X"),
    "alone:ucb": ("#999933", "P"),
    "alone:thompson": ("#44AA99", "X"),
    "alone:linucb": ("#332288", ">"),
    "alone:scrible": ("#117733", "D"),
    "alone:bgd": ("#AA4499", "v"),
    "alone:shared_linucb": ("#332288", ">"),
    "alone:fixed": ("#555555", "d"),
}
# For other learners, in order of appearance.
SPARE = [
    ("#000000", "*"),
    ("#88CCEE", "8"),
    ("#DDCC77", "p"),
    ("#882255", "h"),
    ("#999933", "s"),
    ("#44AA99", "d"),
]
FEW = 4  # learners that may share a colour
MARKERS = "osD^vP<>Xh"
PATTERNS = [(), (4, 1.5), (1, 1.2), (5, 1.2, 1, 1.2), (2, 2.5)]  # seaborn's `dashes`
DASHES = [(0, pattern) if pattern else "-" for pattern in PATTERNS]  # Matplotlib's `linestyle`
LINE_HEIGHT = 1.35  # of text, as a multiple of its size
MOST_TICKS = 5
# A user who has changed one of these settings has a look of their own.
LOOK = (
    r"^(axes|font|grid|legend|lines|[xy]tick)\.|^text\.(color|usetex)|^figure\.(figsize|facecolor)"
)
# While we draw for a user who has chosen colours, these are the entries of their cycle.
_users_cycle: ContextVar[Sequence[dict[str, Any]]] = ContextVar("users_cycle", default=())


def use_theme(font: str = FONT, font_scale: float = 1.0) -> None:
    """Set the project's look. Call it before drawing, and change any setting after it."""
    sizes = {name: size * font_scale for name, size in FONT_SIZES.items()}
    fonts = {"font.family": [font, FONT]}  # ours has the superscripts that most fonts lack
    sns.set_theme("paper", "ticks", "colorblind", color_codes=False, rc=THEME | sizes | fonts)


@contextmanager
def themed() -> Iterator[None]:
    """Apply the theme inside the block, and then put Matplotlib's settings back."""
    with matplotlib.rc_context():
        use_theme()
        yield


def colour(kind: str) -> str:
    return LOOKS.get(kind, SPARE[0])[0]


def first_colour(otherwise: str) -> Any:
    return next((each["color"] for each in _users_cycle.get() if "color" in each), otherwise)


def lines(kinds: Iterable[str]) -> list[dict[str, Any]]:
    """Return a line style for each learner.

    A few learners of one colour differ in their dashes. More than that get colours of their own.
    """
    looks, seen, styles = dict(LOOKS), Counter[str](), []
    chosen = [
        looks.setdefault(kind, SPARE[(len(looks) - len(LOOKS)) % len(SPARE)]) for kind in kinds
    ]
    counts = Counter(shade for shade, _ in chosen)
    crowded = [place for place, (shade, _) in enumerate(chosen) if counts[shade] > FEW]
    for rank, shade in enumerate(sns.color_palette("husl", len(crowded)).as_hex()):
        chosen[crowded[rank]] = shade, MARKERS[rank % len(MARKERS)]
    for shade, marker in chosen:
        look = {"color": shade, "marker": marker, "linestyle": DASHES[seen[shade] % len(DASHES)]}
        if seen[shade]:
            look["markerfacecolor"] = "white"
        styles.append(look)
        seen[shade] += 1
    for look, theirs in zip(styles, cycle(_users_cycle.get()), strict=False):
        look |= theirs
    return styles


def looks(
    names: Iterable[str], kinds: Iterable[str]
) -> tuple[dict[str, str], dict[str, str], dict[str, Any]]:
    """Return seaborn's `palette`, `markers` and `dashes` for learners of these names and kinds."""
    kind_of = dict(zip(names, kinds, strict=True))
    styles = dict(zip(kind_of, lines(kind_of.values()), strict=True))
    return (
        {name: look["color"] for name, look in styles.items()},
        {name: look["marker"] for name, look in styles.items()},
        {name: PATTERNS[DASHES.index(look["linestyle"])] for name, look in styles.items()},
    )


def shown(label: str) -> str:
    """Protect a label that starts with _, which Matplotlib would leave out of the legend."""
    return "\N{ZERO WIDTH SPACE}" + label if label.startswith("_") else label


def own_arms(rows: pd.DataFrame) -> str:
    """Return the suffix for the title of a learner whose regret has its own comparator."""
    return " (against its own arms)" if has_own_comparator(rows) else ""


def wrapped(label: str, width: int) -> str:
    """Wrap a label for a legend, unless it has mathematics, which a line break would split."""
    return shown(label if "$" in label else textwrap.fill(label, width))


class ForPrint(Figure):
    """A figure that applies our settings again when it is saved.

    Ticks are made and fonts are embedded only then, which may be after the theme was left.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._settings = PRINT | dict(matplotlib.rcParams.find_all(r"^[xy]tick\.|^font\.family"))

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with matplotlib.rc_context(self._settings):
            super().savefig(*arguments, **options)


def new_figure(
    rows: int = 1, columns: int = 1, height: float = 2.8, width: float = COLUMN, **options: Any
) -> tuple[Figure, np.ndarray]:
    """Make a figure with a rows × columns array of panels, each `width` by `height` inches."""
    figure = ForPrint(figsize=(width * columns, height * rows), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False, **options)


def panels(
    count: int, height: float = 2.8, across: int = 2, width: float = COLUMN, **options: Any
) -> tuple[Figure, list[Axes]]:
    rows, columns = math.ceil(count / across), min(count, across)
    figure, grid = new_figure(rows, columns, height, width, **options)
    for spare in grid.flat[count:]:
        spare.remove()
    return figure, list(grid.flat[:count])


def log_axis(axes: Axes, which: str, base: int = 10, ticks: Iterable[float] | None = None) -> None:
    axis = axes.xaxis if which == "x" else axes.yaxis
    if ticks is not None and isinstance(earlier := axis.get_major_locator(), ticker.FixedLocator):
        ticks = sorted({*ticks, *earlier()})
    axes.set(**{f"{which}scale": "log"})
    low, high = axis.get_view_interval()
    narrow = ticks is None and high < 30 * low
    if ticks is not None:
        axis.set_major_locator(ticker.FixedLocator(list(ticks), nbins=8))
        axis.set_minor_locator(ticker.NullLocator())
    elif narrow:
        axis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
    written_out = (high < 2000 and low > 1e-3) or narrow
    number = _scientific if high > 1e6 else "{:,.10g}".format
    axis.set_major_formatter(lambda x, _: number(x) if written_out else power(base, x))
    axis.set_minor_formatter(ticker.NullFormatter())


def spaced(ticks: Iterable[float]) -> list[float]:
    """Keep the last of these ticks of a logarithmic axis, and those that leave room for labels."""
    values = sorted(set(ticks))
    least_ratio = (values[-1] / values[0]) ** (1 / (MOST_TICKS - 0.5))
    kept = [values.pop()]
    for value in reversed(values):
        if kept[-1] / value >= least_ratio:
            kept.append(value)
    return kept[::-1]


def _scientific(value: float) -> str:
    unit = 10.0 ** math.floor(math.log10(value))
    return f"{value / unit:g}×".removeprefix("1×") + power(10, unit)


def line(axes: Axes, x: ArrayLike, y: ArrayLike, label: str = "", **look: Any) -> None:
    """Draw one line through these points as they are, with a gap wherever one is missing."""
    x, y = np.asarray(x, float), np.asarray(y, float)
    stretches = np.isnan(y).cumsum() if np.isfinite(y).any() else None
    plain = {"estimator": None, "errorbar": None, "sort": False, "legend": False}
    edges = {"markeredgecolor": "auto", "markeredgewidth": 1.0}  # so that hollow markers show
    sns.lineplot(x=x, y=y, units=stretches, ax=axes, **plain, **edges | look)
    if label:
        axes.lines[-1].set_label(label)


def keep_flat(axes: Axes, values: "pd.Series[float]") -> None:
    """Widen a logarithmic y axis whose values all but agree, so that a flat curve looks flat."""
    if values.max() < 2 * values.min():
        axes.set_ylim(values.min() / 4, values.max() * 4)


class End(NamedTuple):
    """A label for the end of a line."""

    x: float
    y: float
    words: str
    colour: Any


def label_ends(axes: Axes, ends: Iterable[End], size: float | None = None) -> None:
    """Write beside each end, moving labels apart where they would collide. Set the scale first."""
    size = size or matplotlib.rcParams["legend.fontsize"]
    line_share = LINE_HEIGHT * size / 72 * axes.figure.dpi / axes.bbox.height
    axes.get_ylim()  # settles the limits, which Matplotlib puts off
    to_shares = axes.transScale + axes.transLimits
    beside = axes.get_xaxis_transform() + ScaledTranslation(0.09, 0, axes.figure.dpi_scale_trans)
    # A line that ends early has its label among the others, so that needs a background.
    behind = {"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.3}
    look: dict[str, Any] = {"fontsize": size, "va": "center", "linespacing": 1.2}
    in_order = sorted(ends, key=lambda end: (end.x, end.y))
    for x, group in groupby(in_order, key=lambda end: end.x):
        stack = list(group)
        wanted = to_shares.transform([(x, end.y) for end in stack])[:, 1]
        heights = line_share * np.array([end.words.count("\n") + 1 for end in stack])
        shares = _spread_out(wanted, heights / max(1, heights.sum()))
        for end, share in zip(stack, shares, strict=True):
            label = axes.text(x, share, end.words, transform=beside, color=end.colour, **look)
            label.set_bbox(behind if x < in_order[-1].x else None)


def _spread_out(wanted: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """Return the middles nearest to the rising `wanted` at which these boxes do not overlap."""
    from scipy.optimize import isotonic_regression

    stacked = heights.cumsum() - heights / 2
    room = 1 - heights.sum() + heights[-1] / 2  # the top one may stand half above the axes
    return np.asarray(stacked + isotonic_regression(wanted - stacked).x.clip(0, room))


def take_legends(panels: Iterable[Axes]) -> dict[str, Artist]:
    """Remove these panels' own legends, and return their entries, with each label once."""
    entries: dict[str, Artist] = {}
    for axes in panels:
        handles, labels = axes.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
        if legend := axes.get_legend():
            legend.remove()
    return entries


def one_legend(figure: Figure, title: str | None = None) -> None:
    """Put one legend under all the panels, in as many columns as fit, and enlarge the figure."""
    entries = take_legends(figure.axes)
    if not entries:
        return
    em = matplotlib.rcParams["legend.fontsize"] / 72
    letters = max(len(part) for label in entries for part in label.split("\n"))
    fitting = max(1, int(figure.get_figwidth() / (em * (0.52 * letters + 5))))
    rows = math.ceil(len(entries) / fitting)
    columns = math.ceil(len(entries) / rows)
    figure.legend(entries.values(), entries, loc="outside lower center", ncols=columns, title=title)
    heights = np.array([label.count("\n") + 1 for label in entries])
    lines = 1 + max(column.sum() for column in np.array_split(heights, columns))
    if title:
        lines += 1
    figure.set_figheight(figure.get_figheight() + lines * LINE_HEIGHT * em)


def title_at(place: int, titles: Sequence[str], otherwise: str) -> str:
    return titles[place] if place < len(titles) else otherwise


def legend_below(axes: Axes) -> None:
    if _changed(r"^legend\.loc$"):
        axes.legend()
        return
    size = axes.xaxis.label.get_fontproperties().get_size_in_points()
    drop = 0.42 * size / FONT_SIZES["axes.labelsize"]  # inches
    clear_of_labels = axes.transAxes + ScaledTranslation(-0.35, -drop, axes.figure.dpi_scale_trans)
    axes.legend(loc="upper left", bbox_to_anchor=(0, 0), bbox_transform=clear_of_labels)


def signed(figure: Figure, rows: pd.DataFrame) -> Figure:
    """Add a line to the figure that names the simulators behind `rows`, if they name any."""
    if made := simulator_of(rows):
        words = made["simulator"].replace("leap", "leaping").replace("skip", "skipping")
        words += " simulation"
        if pd.notna(made["leap_tolerance"]):
            words += f", tolerance {made['leap_tolerance']:g}"
        figure.suptitle(words, x=0.99, ha="right", fontsize=6.5, color="#666666")
    return figure


def save_as(figure: Figure, file: Path) -> Path:
    """Write a PNG, PDF or SVG, the same to the byte each time."""
    file.parent.mkdir(parents=True, exist_ok=True)
    stamp = {".png": "Software", ".pdf": "CreationDate", ".svg": "Date"}[file.suffix.lower()]
    # Whole, since the PDF writer would bury a full disk under errors of its own.
    figure.savefig(drawn := io.BytesIO(), format=file.suffix[1:], dpi=200, metadata={stamp: None})
    file.write_bytes(drawn.getvalue())
    return file


def save(figure: Figure, stem: str | Path) -> Path:
    """Write stem.pdf and stem.png, and return the PNG."""
    png, layout = save_as(figure, Path(f"{stem}.png")), figure.get_layout_engine()
    figure.set_layout_engine(None)  # it is laid out now, which takes as long as drawing it
    save_as(figure, Path(f"{stem}.pdf"))
    figure.set_layout_engine(layout)
    return png


def _changed(pattern: str) -> dict[Any, Any]:
    """Return those of the matching settings that differ from Matplotlib's defaults."""
    found = matplotlib.rcParams.find_all(pattern)
    return {key: found[key] for key in found if found[key] != matplotlib.rcParamsDefault[key]}


@contextmanager
def drawing_on(axes: Axes | None, height: float, math: bool = False) -> Iterator[Axes]:
    """Yield the user's axes, or new ones, to draw on under the user's settings.

    If they have changed none, a new figure has the theme, and is one column by `height` inches.
    """
    settings, theirs = matplotlib.rcParams, _changed(LOOK)
    is_themed = axes is None and not theirs
    # Most fonts lack our superscripts, and LaTeX would refuse them.
    look = THEME if is_themed else {"font.family": [*settings["font.family"], FONT]}
    plain: Any = {
        "text.parse_math": math,
        "text.usetex": False,
        "axes.formatter.use_mathtext": False,
    }
    before = _users_cycle.set(list(theirs.get("axes.prop_cycle", ())))
    try:
        with matplotlib.rc_context(look | plain):
            if axes is None:
                from matplotlib import pyplot  # so that a notebook shows it

                size = (COLUMN, height) if is_themed else None
                figure = pyplot.figure(figsize=size, layout="constrained", FigureClass=ForPrint)
                axes = figure.subplots()
            yield axes
            for text in (
                axes.xaxis.label,
                axes.yaxis.label,
                *axes.get_xticklabels(),
                *axes.get_yticklabels(),
            ):
                text.set_usetex(False)
    finally:
        _users_cycle.reset(before)
