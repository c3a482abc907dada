/** An FP-tree. Each item has a row, so its header link is the dashed line along that row. */
import { html, nothing, svg } from "lit-html";

const MOST_LETTERS = 7;

/** @param {Door.TreeNode} node */
const withCount = ({ count }) => html`<b>${count}</b>`;

/** @param {Door.DrawnTree} tree
 * @param {(node: Door.TreeNode, place: number) => unknown} [count] what stands for a node's count */
export function treePicture({ header, nodes, columns, root }, count = withCount) {
  const grown = nodes.filter((node) => node.count);
  /** @param {{column: number, row: number}} node */
  const at = ({ column, row }) => [column + 0.5, row + 1.5];
  const top = { column: root, row: -1 };
  /** @param {Door.TreeNode} node */
  const branch = (node) => {
    const [[x1, y1], [x2, y2]] = [at(nodes[node.parent] ?? top), at(node)];
    return svg`<path class="branch ${node.look}"
      d="M${x1} ${y1}C${x1} ${y1 + 0.7} ${x2} ${y1 + 0.3} ${x2} ${y1 + 1}V${y2}"></path>`;
  };
  const links = header.map(([, , look], row) => {
    const ends = grown.filter((node) => node.row === row).map((node) => at(node)[0]);
    return svg`<path class="header-link ${look}" d="M0 ${row + 1.5}H${Math.max(0, ...ends)}"></path>`;
  });
  /** @param {{column: number, row: number}} node */
  const place = (node) => `--x: ${at(node)[0]}; --y: ${at(node)[1]}`;
  const letters = Math.min(MOST_LETTERS, Math.max(1, ...header.map(([item]) => item.length)));
  return html`<div class="tree" style="--letters: ${letters}; --columns: ${columns}; --rows: ${header.length + 1}">
    <ul class="tree-header" aria-label="Header">
      <li class="eyebrow" aria-hidden="true">Header</li>
      ${header.map(([item, total, look]) => html`<li class=${look}><span>${item}</span> <b>${total}</b></li>`)}
    </ul>
    <div class="tree-body">
      <svg viewBox="0 0 ${columns} ${header.length + 1}" preserveAspectRatio="none" aria-hidden="true">
        ${links} ${grown.map(branch)}
      </svg>
      <ul aria-label="Nodes">
        <li class="node root" style=${place(top)}>root</li>
        ${nodes.map((node, index) =>
          node.count
            ? html`<li class="node ${node.look}" style=${place(node)} title=${node.path}>
                <span class="visually-hidden">${node.path}</span>
                <span aria-hidden="true">${node.item}</span> ${count(node, index)}
              </li>`
            : nothing,
        )}
      </ul>
    </div>
  </div>`;
}
