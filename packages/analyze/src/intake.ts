export { type MaskedChange as Intake, maskChange as takeIn } from "./masked-change.ts";
