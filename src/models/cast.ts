/** A creature that a card names, as it was then. */
export interface CastMember {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
}
