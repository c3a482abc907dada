/** The code editor. Tab is left to the browser, so the keyboard is never trapped. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// A presenter's clicker sends these, and must work from inside the editor too.
const editingKeys = defaultKeymap.filter(({ key }) => !key?.startsWith("Page"));

export class Editor {
  /** The text as last typed or shown. */
  #text = "";

  /** @param {string} text @param {{typed: (text: string) => void, run: () => void}} on */
  constructor(text, on) {
    const run = () => {
      on.run();
      return true;
    };
    this.#text = text;
    this.view = new EditorView({
      doc: text,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Ctrl-Enter", run },
        ]),
        keymap.of([...editingKeys, ...historyKeymap]),
        history(),
        lineNumbers(),
        highlightSpecialChars(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        pythonLanguage,
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Python code", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.eq(state.toText(this.#text))) return;
          this.#text = state.doc.toString();
          on.typed(this.#text);
        }),
      ],
    });
  }

  /** Take up a change made elsewhere, such as in another tab. @param {string} text */
  show(text) {
    if (text !== this.#text) {
      this.#text = text;
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    }
    return this.view.dom;
  }

  /** @param {number} number */
  goToLine(number) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
