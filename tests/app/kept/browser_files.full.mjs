// The stories of importing and watching, which ./run test tells on the desktop, in Chromium too.
import { useChromium } from "../../web/chromium.mjs";
import { testOpeningFiles } from "./lasting.mjs";
import { BrowserPlace } from "./places.mjs";

const browser = useChromium();

testOpeningFiles((t) => BrowserPlace.create(browser, t));
