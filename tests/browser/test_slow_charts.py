"""On poor Wi-Fi, Plotly's script is the last thing to arrive. Here it never does."""

from playwright.sync_api import expect

PATIENCE_MS = 30_000


def test_no_answer_waits_for_a_chart(phone):
    held = []
    phone.route("**/PlotlyChart*.js", lambda route: held.append(route))
    with phone.expect_request("**/PlotlyChart*.js"):
        phone.goto("/odds")
    expect(phone.locator(".headline")).to_have_text("59%", timeout=PATIENCE_MS)  # 16/27
    phone.locator(".st-key-row-attackers").get_by_text("3", exact=True).tap()
    expect(phone.locator(".headline")).not_to_have_text("59%", timeout=PATIENCE_MS)
    assert held and not phone.locator(".js-plotly-plot").count()
    for route in held:
        route.abort()
