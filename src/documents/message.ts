import { cardOf } from "../models/card.ts";

export class MazeWorldMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Draws a card into its message's content, for this user. */
  static drawCard: (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

  override async renderHTML(...[options]: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && cardOf(this) && this.isContentVisible) await MazeWorldMessage.drawCard(this, content);
    return html;
  }
}
