/** A creature that a card names, as it was then. */
export interface CastMember {
  id: string;
  name: string;
  img: string;
  /** The player characters could see it neither before the action nor after it. */
  hidden: boolean;
  /** It acted unseen, but they saw something come of it. */
  noticed?: boolean;
  /** Another's action changed it, which its player is told whatever the roll mode. */
  touched?: boolean;
}
