/** A spread of receipts to read. */
import { receiptsView } from "../table/receipts.js";

export const view = () => receiptsView(null);
