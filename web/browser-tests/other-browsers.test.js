import test from "node:test";
import { Host } from "./support/host.js";
import { serveSite } from "./support/site.js";
import { DRIVERS, drive, lacks } from "./support/webdriver.js";

const skip = lacks(DRIVERS.WebKit);

test("a guest plays a whole game in WebKit, through a reload, and finds it kept", { skip }, async (t) => {
  const host = await Host.start("--clock 30+5");
  t.after(() => host.close());
  const { call, find, press } = await drive(t, DRIVERS.WebKit);
  await call("/url", { url: host.url });
  const field = await find('//input[@id="name" and not(ancestor::*[@hidden])]');
  await call(`/element/${field}/value`, { text: "Bo" });
  await press("Play");
  await host.expect("connected Bo");
  for (const [black, white] of ["a1 h8", "a3 i8", "a5 j8", "a7 k8", "a9 l8"].map((pair) => pair.split(" "))) {
    host.type(black);
    if (black === "a5") await call("/refresh", {});
    await find(`//*[@aria-label="${black}, black stone"]`);
    await press(`${white}, empty`);
    await host.expect(`move white ${white}`);
  }
  await host.expect("over white five");
  await find('//p[.="You won"]');
  await call("/back", {});
  await press("Disconnect");
  await host.expect("disconnected");
  await find('//details//p[.="Ann – Bo · You won"]');
});

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`the site plays, reviews and teaches in ${name}, with its server gone`, { skip: lacks(driver) }, async (t) => {
    const [site, { call, find, press }] = [await serveSite(t), await drive(t, driver)];
    await call("/url", { url: `${site.url}?computer=12` });
    await call("/execute/async", { script: "navigator.serviceWorker.ready.then(() => arguments[0]())", args: [] });
    await site.close();
    for (const [index, point] of ["a1", "o1", "a15"].entries()) {
      if (index === 1) await call("/url", { url: site.url });
      await press(`${point}, empty`);
      await find(`(//*[contains(@aria-label, "white stone")])[${index + 1}]`);
    }
    await press("Resign");
    await press("Resign", '//*[@id="sheet"]');
    await find('//p[contains(., "Your rating: ")]');
    await press("Review");
    await find('//p[contains(., "Accuracy: ")]');
    await call("/url", { url: site.url });
    for (const name of ["Lessons", "Next lesson", "j8, empty"]) await press(name);
    await find('//p[.="Solved!"]');
    await call("/url", { url: site.url });
    await press("My games (1)");
  });
}
