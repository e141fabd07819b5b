// What the build makes, and assemble.mjs joins into the chips script under these names.

declare module "built-images" {
  export interface Image {
    board: string;
    /** "usual", or the name of the program's second image. */
    name: string;
    games: string[];
    /** The newest version of the rules, for each game that stops short of the program's newest. */
    limits: Record<string, number>;
    /** Of flash. */
    bytes: number;
    /** Of the Intel HEX file, from the page. */
    file: string;
    /** The same for the Arduboy's package. */
    package?: string;
  }
  const images: Image[];
  export default images;
}

declare module "built-link" {
  export default function createLink(module: object): Promise<Record<string, any>>;
}
