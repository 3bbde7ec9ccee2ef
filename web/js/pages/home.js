// The home page: start a game, open a record, or return to a room.

import { stonePaints } from "../board/stones.js";
import { byId, onClick } from "../lib/dom.js";
import { drawIcons } from "../lib/icons.js";
import { ignoreTapsWhileSettling } from "../lib/settle.js";
import { roomLink } from "../net/api.js";
import { isRemembered } from "../net/identity.js";
import { acceptFromOtherDevice, offerToOtherDevice } from "../shell/other-device.js";
import { acceptRecords } from "../shell/records/accept.js";
import { clubCard } from "./home/club-card.js";
import { freeBoardCard } from "./home/free-board-card.js";
import { minesCard } from "./home/mines-card.js";
import { myGames } from "./home/my-games.js";
import { askForLink } from "./home/open-link.js";
import { othelloCard } from "./home/othello-card.js";
import { standingOnServer } from "./home/owner.js";
import { problemsCard } from "./home/problems-card.js";
import { refereedCards } from "./home/refereed-cards.js";

byId("not-loaded", HTMLElement).remove();
drawIcons();
ignoreTapsWhileSettling();
byId("paints", SVGSVGElement).append(stonePaints());
freeBoardCard();
refereedCards();
othelloCard();
minesCard();
problemsCard();
clubCard();
acceptRecords(async ({ id }) => location.assign(roomLink(id)));
byId("storage-blocked", HTMLElement).hidden = isRemembered;
myGames();
standingOnServer();
onClick("other-device", offerToOtherDevice);
onClick("open-link", askForLink);
acceptFromOtherDevice();
