"""Turns questions and their answers into the steps that a play keeps."""

from collections.abc import Iterable, Mapping

from hotstove.baseball.play import TrailStep
from hotstove.baseball.record import Setup
from hotstove.tabletop.cards.player_cards import CardKind, CardLayout
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.play.questions import AskRating, AskResult, Choice, Draw, Question, Remark

OWN_CARD = "Your card"


def trail_of(
    asked: Iterable[tuple[Question, str]],
    setup: Setup,
    charts: Mapping[str, Chart],
    layouts: Mapping[CardKind, CardLayout],
    cards: Mapping[int, str] | None = None,
) -> tuple[TrailStep, ...]:
    """`cards` gives the whole of each card that was turned, by its place in `asked`."""
    steps: list[TrailStep] = []
    cards_legends = {kind.value: layout.results for kind, layout in layouts.items()}
    for number, (question, answer) in enumerate(asked):
        if isinstance(question, Draw):
            name = question.look_up(answer)[0].chart
            legend = charts[name].legend if name in charts else cards_legends.get(name, {})
            step = _drawn(question, answer, legend)
            steps.append(step._replace(card=cards.get(number, "")) if cards else step)
        elif isinstance(question, Choice):
            option = next(option for option in question.options if option.key == answer)
            step = pending_step(question, setup)
            steps.append(step._replace(meaning=option.label, cell=option.cell))
        elif isinstance(question, AskResult):
            steps.append(TrailStep(OWN_CARD, answer, "as you read it", f"You read {answer}."))
        elif not isinstance(question, Remark):
            continue
        elif question.column:
            place = (question.column.chart, question.column.name, question.cell)
            steps.append(TrailStep("Chart", "", question.meaning, question.words, *place))
        else:
            steps[-1] = _remarked(steps[-1], question)
    return tuple(steps)


def pending_step(question: Draw | Choice | AskResult | AskRating, setup: Setup) -> TrailStep:
    """A question that has no answer yet, with the column that it will be read on."""
    if isinstance(question, AskResult | AskRating):
        return TrailStep(OWN_CARD, "", "", question.about)
    column = question.column
    chart, name = (column.chart, column.name) if column else ("", "")
    if isinstance(question, Draw):
        return TrailStep(question.column.reading.label, "", "", question.about, chart, name)
    return TrailStep(
        setup.nickname(question.side), "", "", question.about or question.prompt, chart, name
    )


def _drawn(question: Draw, face: str, legend: Mapping[str, str]) -> TrailStep:
    column, cell = question.look_up(face)
    band, reading = column.band(cell), column.reading
    meaning = legend.get(band.result, band.result)
    span = reading.span(band.faces)
    read = f"{face} plus {question.plus} is {cell}, which" if question.plus else reading.say(face)
    if cell.isdigit() and span != cell and " " not in span:
        read = f"{read} is in {span}"
    elif question.plus:
        read = read.removesuffix(", which")
    if cell in reading.meanings:
        read = f"{read}, {reading.meanings[cell]}"
    words = f"{question.about} {read}: {meaning}.".strip()
    caption = reading.meanings.get(cell, meaning)
    return TrailStep(reading.label, face, caption, words, column.chart, column.name, cell)


def _remarked(step: TrailStep, remark: Remark) -> TrailStep:
    said = step.words.replace(f": {remark.restates}.", ".") if remark.restates else step.words
    words = f"{said} {remark.words}".strip()
    return step._replace(meaning=remark.meaning or step.meaning, words=words)
