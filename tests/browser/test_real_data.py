"""A data set that the site ships, and a person's file that they keep on their device."""

from playwright.sync_api import expect

TILL = b"tea,jam,bag\ntea,jam\nrice,bag\ntea,jam,rice\n"


def test_a_data_set_loads_on_demand_and_opens_in_every_tool(lab):
    fetched = []
    lab.page.context.on("request", lambda sent: fetched.append(sent.url))
    lab.open("step=table")
    assert not [url for url in fetched if "/data-" in url or "/real-" in url]

    lab.page.context.route("**/data-giftware-*", lambda route: route.abort())
    lab.open("data=giftware")
    expect(lab.page.locator(".waiting[role=alert]")).to_contain_text("A download failed")
    lab.page.context.unroute("**/data-giftware-*")
    lab.press("Try again")
    expect(lab.page.locator(".sample")).to_contain_text("392 baskets Giftware orders, France")
    assert not [url for url in fetched if "/readers-" in url]
    lab.press("Source")
    expect(lab.page.get_by_role("dialog")).to_contain_text("Chen, D. (2015)")
    lab.page.keyboard.press("Escape")

    lab.press("Luck test")
    expect(lab.page.locator(".standings")).to_contain_text("SKULL PAPER")
    lab.press("Back to the table").press("Python")
    lab.page.locator(".cm-content").fill("print(sum('POSTAGE' in basket for basket in baskets))")
    lab.page.get_by_role("button", name="Run", exact=True).click()
    expect(lab.page.get_by_role("group", name="Printed text")).to_contain_text("300")

    expect(lab.open("step=summary&data=giftware").page.locator(".sheet")).to_contain_text(
        "gift wrap"
    )
    assert "white sneakers" in lab.open("step=read&data=giftware").cells()[0]
    assert "SKULL" in lab.open("step=real-trap&support=0.05&data=own").cells()[0][0]
    lab.open("step=table&data=gone")
    expect(lab.page.locator(".banners")).to_contain_text("damaged (data)")


def test_a_file_is_offered_again_only_if_it_was_kept(lab):
    def choose_file():
        file = {"name": "till.csv", "mimeType": "text/csv", "buffer": TILL}
        lab.page.locator(".drop-zone input").set_input_files(file)
        expect(lab.page.locator(".own-tally")).to_contain_text("4 items")

    def stored():
        """Reads queue behind writes, so this also waits for those."""
        return lab.page.evaluate("""async () => {
          const done = (asked) => new Promise((ok) => asked.onsuccess = () => ok(asked.result));
          const database = await done(indexedDB.open(`mango-lane-file ${location.pathname}`));
          return done(database.transaction("kept").objectStore("kept").getAllKeys());
        }""")

    offer, keep = lab.page.locator(".kept-file"), lab.page.get_by_label("Keep this file")
    lab.open("step=your-data")
    choose_file()
    expect(keep).not_to_be_checked()
    assert stored() == []

    keep.check()
    lab.page.get_by_role("button", name="Leave out bag").first.click()
    expect(lab.page.locator(".own-tally")).to_contain_text("3 items")
    lab.press("Show the rules")
    expect(lab.rows.first).to_be_visible()
    rules = lab.cells()
    assert stored() == ["bytes", "choices", "name"]
    lab.reload().press("Open a file")
    expect(offer).to_contain_text("till.csv is kept on this device")
    lab.press("Open it again")
    expect(keep).to_be_checked()
    lab.press("Show the rules")
    expect(lab.rows.first).to_be_visible()
    assert lab.cells() == rules

    lab.press("Your file").press("Another file").press("Forget it")
    expect(offer).to_have_count(0)
    assert stored() == []
