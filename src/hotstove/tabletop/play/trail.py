"""The trail that a play keeps: each draw, choice and chart cell behind it, in words."""

from collections.abc import Mapping

from hotstove.baseball.play import TrailStep
from hotstove.baseball.record import Setup
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.play.deck import DeckCard
from hotstove.tabletop.play.questions import AskRating, AskResult, Choice, Draw, Remark
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.ruleset import Ruleset

OWN_CARD, NO_CARD = "Your card", "Chart"  # The labels of steps that turn none of our deck's cards.


class Trail:
    """The steps of one play. Add each before its rule goes on, as its words are made then."""

    def __init__(self, rules: Ruleset, situation: Situation) -> None:
        self.steps: list[TrailStep] = []
        self._rules, self._situation = rules, situation

    def add(self, question: Draw | Choice | AskResult, answer: str, card: DeckCard | None) -> None:
        """`card` is the one that was turned, if it came from our deck."""
        if isinstance(question, Draw):
            step = _drawn(question, answer, self._legend(question.look_up(answer)[0].chart))
            if card and self._rules.whole_cards:
                step = step._replace(card=" ".join(card[x] for x in self._rules.deck_fields))
        elif isinstance(question, Choice):
            option = next(option for option in question.options if option.key == answer)
            step = pending_step(question, self._situation.state.setup)
            step = step._replace(meaning=option.label, cell=option.cell)
        else:
            step = TrailStep(OWN_CARD, answer, "as you read it", f"You read {answer}.")
        self.steps.append(step)

    def remark(self, remark: Remark) -> None:
        """One with a column is a step of its own. Any other adds to the last step."""
        if column := remark.column:
            place = (column.chart, column.name, remark.cell)
            self.steps.append(TrailStep(NO_CARD, "", remark.meaning, remark.words, *place))
            return
        step = self.steps[-1]
        said = step.words.replace(f": {remark.restates}.", ".") if remark.restates else step.words
        words = f"{said} {remark.words}".strip()
        self.steps[-1] = step._replace(meaning=remark.meaning or step.meaning, words=words)

    def _legend(self, chart: str) -> Mapping[str, str]:
        charts = self._situation.kit.charts
        if chart in charts:
            return charts[chart].legend
        return self._rules.layouts[CardKind(chart)].results if chart in tuple(CardKind) else {}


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
