"""One look for every figure, and one colour and marker for each kind of learner."""

import io
import math
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import ScaledTranslation

from corral.analysis.tables import has_own_comparator, simulator_of
from corral.files.text import power
from corral.report.plots.hues import even_hues

COLUMN = 3.4  # inches: a panel is one column of a two-column paper
NARROW = 2.55  # of a panel in a row of three, whose type must stay legible at a page's width
GUIDE = "#8a8a8a"
INK = ".15"
ACCEPTED = "#e3e3e3"  # behind the values that count as agreeing
MEASURED: dict[str, Any] = {"color": "#0072B2", "marker": "o"}
CONTROL: dict[str, Any] = {"color": "#D55E00", "marker": "s", "markerfacecolor": "white"}

# Users' labels stay text, and fonts are embedded as TrueType, which publishers ask for.
PRINT: Any = {"text.parse_math": False, "pdf.fonttype": 42, "ps.fonttype": 42}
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
    "svg.hashsalt": "corral",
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
FEW = 4
MARKERS = "osD^vP<>Xh"
DASHES = ["-", (0, (4, 1.5)), (0, (1, 1.2)), (0, (5, 1.2, 1, 1.2)), (0, (2, 2.5))]


def use_theme(font: str = FONT, font_scale: float = 1.0) -> None:
    """Set the project's look. Call it before drawing, and change any setting after it."""
    sizes = {name: size * font_scale for name, size in FONT_SIZES.items()}
    sns.set_theme("paper", "ticks", "colorblind", rc=THEME | sizes | {"font.family": font})


def colour(kind: str) -> str:
    return LOOKS.get(kind, SPARE[0])[0]


def lines(kinds: Iterable[str]) -> list[dict[str, Any]]:
    """A line style for each learner. A few of one colour differ in dashes; more get their own."""
    looks, seen, styles = dict(LOOKS), Counter[str](), []
    chosen = [
        looks.setdefault(kind, SPARE[(len(looks) - len(LOOKS)) % len(SPARE)]) for kind in kinds
    ]
    counts = Counter(shade for shade, _ in chosen)
    crowded = [place for place, (shade, _) in enumerate(chosen) if counts[shade] > FEW]
    for rank, shade in enumerate(even_hues(len(crowded))):
        chosen[crowded[rank]] = shade, MARKERS[rank % len(MARKERS)]
    for shade, marker in chosen:
        look = {"color": shade, "marker": marker, "linestyle": DASHES[seen[shade] % len(DASHES)]}
        styles.append(look | ({"markerfacecolor": "white"} if seen[shade] else {}))
        seen[shade] += 1
    return styles


def shown(label: str) -> str:
    """Matplotlib leaves a label that starts with _ out of the legend."""
    return "\N{ZERO WIDTH SPACE}" + label if label.startswith("_") else label


def own_arms(rows: pd.DataFrame) -> str:
    """What follows the title of a learner whose regret is not against the others' comparator."""
    return " (against its own arms)" if has_own_comparator(rows) else ""


def wrapped(label: str, width: int) -> str:
    """For a legend. A line break would split mathematics."""
    return shown(label if "$" in label else textwrap.fill(label, width))


def new_figure(
    rows: int = 1, columns: int = 1, height: float = 2.8, width: float = COLUMN, **options: Any
) -> tuple[Figure, np.ndarray]:
    """A figure with a rows × columns array of panels, each `width` by `height` inches."""
    figure = Figure(figsize=(width * columns, height * rows), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False, **options)


def panels(
    count: int, height: float = 2.8, across: int = 2, width: float = COLUMN
) -> tuple[Figure, list[Axes]]:
    figure, grid = new_figure(math.ceil(count / across), min(count, across), height, width)
    for spare in grid.flat[count:]:
        spare.remove()
    return figure, list(grid.flat[:count])


def log_axis(axes: Axes, which: str, base: int = 10, ticks: Iterable[float] | None = None) -> None:
    axis = axes.xaxis if which == "x" else axes.yaxis
    if ticks is not None and isinstance(earlier := axis.get_major_locator(), ticker.FixedLocator):
        ticks = sorted({*ticks, *earlier()})
    axes.set(**{f"{which}scale": "log"})
    low, high = axis.get_view_interval()
    if ticks is not None:
        axis.set_major_locator(ticker.FixedLocator(list(ticks), nbins=8))
        axis.set_minor_locator(ticker.NullLocator())
    elif narrow := high < 30 * low:
        axis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
    written_out = (high < 2000 and low > 1e-3) or (ticks is None and narrow)
    number = _scientific if high > 1e6 else "{:,.10g}".format
    axis.set_major_formatter(lambda x, _: number(x) if written_out else power(base, x))
    axis.set_minor_formatter(ticker.NullFormatter())


def _scientific(value: float) -> str:
    unit = 10.0 ** math.floor(math.log10(value))
    return f"{value / unit:g}×".removeprefix("1×") + power(10, unit)


def mean_line(axes: Axes, means: "pd.Series[float]", band: Iterable[Any], **look: Any) -> None:
    """Means against their index, in a band between two ends."""
    axes.plot(means.index, means, markeredgewidth=0.75, markeredgecolor="white", **look)
    axes.fill_between(means.index, *band, color=look["color"], alpha=0.2)


def legend_below(axes: Axes) -> None:
    clear_of_labels = axes.transAxes + ScaledTranslation(-0.35, -0.42, axes.figure.dpi_scale_trans)
    axes.legend(loc="upper left", bbox_to_anchor=(0, 0), bbox_transform=clear_of_labels)


def signed(figure: Figure, rows: pd.DataFrame) -> Figure:
    """The figure, with a line that names the simulators behind `rows`, if they name any."""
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
    figure.set_layout_engine("none")  # it is laid out now, which takes as long as drawing it
    save_as(figure, Path(f"{stem}.pdf"))
    figure.set_layout_engine(layout)
    return png


class ForPrint(Figure):
    """Fonts are embedded when a figure is saved, which is after our settings have been left."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with matplotlib.rc_context(PRINT):
            super().savefig(*arguments, **options)


@contextmanager
def drawing_on(axes: Axes | None, height: float, math: bool = False) -> Iterator[Axes]:
    """The user's axes, or new ones of one column. Matplotlib's settings are left as they were."""
    with matplotlib.rc_context((PRINT if axes else THEME) | {"text.parse_math": math}):
        if axes is None:
            from matplotlib import pyplot  # so that a notebook shows it

            size = COLUMN, height
            axes = pyplot.figure(
                figsize=size, layout="constrained", FigureClass=ForPrint
            ).subplots()
        yield axes
