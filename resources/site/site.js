// A click on a heading sorts its table, and another turns it over.
for (const heading of document.querySelectorAll("th")) {
  const words = heading.className === "w";
  let direction = words ? -1 : 1;
  heading.onclick = () => {
    direction = -direction;
    const body = heading.closest("table").tBodies[0];
    const key = (row) => {
      const cell = row.cells[heading.cellIndex];
      const number = parseFloat(cell.textContent);
      return words ? cell.textContent : Number.isNaN(number) ? direction * Infinity : number;
    };
    const order = (a, b) => (a > b) - (a < b);
    body.append(...[...body.rows].sort((a, b) => direction * order(key(a), key(b))));
  };
}
