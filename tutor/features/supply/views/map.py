"""The example map as a chart, with routes or one turn's reach on it."""

from collections.abc import Mapping, Sequence

from tutor.features.supply.areas import Terrain
from tutor.features.supply.campaign import area_of
from tutor.features.supply.example_map import PLACES, Country
from tutor.kit.charts import COOL, NEUTRAL, WARM, Drawn, line, show_chart

_GROUND = {
    Terrain.CLEAR: "#cfe0a3",
    Terrain.STEPPE: "#e6e2a6",
    Terrain.DESERT: "#f3d79b",
    Terrain.ROUGH: "#d3bfa0",
    Terrain.WOODED: "#9cc69b",
    Terrain.MOUNTAIN: "#c4c0c6",
}
_ROUTE_STYLES = ({"color": WARM, "width": 9}, {"color": COOL, "width": 5, "dash": "dot"})


def _line(names: Sequence[str | None], style: Drawn, **more: object) -> Drawn:
    x = [PLACES[name].x if name else None for name in names]
    y = [PLACES[name].y if name else None for name in names]
    return line(x, y, style, hoverinfo="skip", **more)


def show_map(
    country: Country, start: str, routes: Mapping[str, Sequence[str]], reached: Mapping[str, str]
) -> None:
    """`routes` list the areas entered. `reached` has a caption for each area within one turn."""
    roads = [end for road in country.edges for end in (*road, None)]
    traces = [_line(roads, {"color": NEUTRAL, "width": 1.5}, showlegend=False)]
    for (title, route), style in zip(routes.items(), _ROUTE_STYLES, strict=False):
        traces.append(_line([start, *route], style, name=title))
    labels = [
        {
            "x": place.x,
            "y": place.y,
            "text": f"<b>{'★ ' if place.city else ''}{name.title()}</b><br>"
            f"{place.terrain} {place.terrain.cost} · "
            f"{area_of(country, name).capacity / 1000:g}k"
            + (f"<br><b>{reached[name]}</b>" if name in reached else ""),
            "font": {"color": "#33241a", "size": 11},
            "bgcolor": _GROUND[place.terrain],
            "bordercolor": WARM if name == start else COOL if name in reached else NEUTRAL,
            "borderwidth": 3 if name == start or name in reached else 1,
            "borderpad": 2,
            "showarrow": False,
        }
        for name, place in PLACES.items()
    ]
    across, up = ({"visible": False, "range": ends} for ends in ([-0.45, 2.45], [-0.35, 4.4]))
    point = "Each area shows its terrain, MP cost and Supply Capacity. ★ is a friendly city."
    point += "".join(f" {title}: {', '.join(route).title()}." for title, route in routes.items())
    show_chart(traces, point, key="country", height=380, annotations=labels, xaxis=across, yaxis=up)
