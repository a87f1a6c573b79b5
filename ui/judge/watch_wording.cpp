#include "ui/judge/watch_wording.h"

#include "ui/judge/wording.h"
#include "ui/text/words.h"

#include <QStringList>

namespace knightline::ui {

namespace {

QString searchFaultText(const Watched& watched, Notation notation) {
    using watch::Fault;
    const watch::FirstWrong& wrong = *watched.firstWrong();
    const QString from = nameOf(wrong.from, notation);
    const QString square = nameOf(wrong.square, notation);
    switch (wrong.fault) {
    case Fault::NotAMove:
        if (const std::optional<Board>& map = watched.watchedCase().map)
            return (map->isWall(wrong.square) ? Tr::tr("It opens %1, which is a wall.")
                                              : Tr::tr("It goes to %1, which is no move away."))
                .arg(square);
        return wrong.square == wrong.from
                   ? Tr::tr("It goes to %1, which is no knight's move from where it has been.").arg(square)
                   : Tr::tr("From %1 it opens %2, which is no knight's move away.").arg(from, square);
    case Fault::OffBoard: return Tr::tr("It opens %1, which is not on the board.").arg(square);
    case Fault::NeighbourMissed:
        return wrong.own ? Tr::tr("From %1, %2 can be reached with g = %3, but it keeps g = %4.")
                               .arg(from, square, ownValueText(wrong.right), ownValueText(wrong.own))
                         : Tr::tr("From %1 it does not open %2, which it has never seen.").arg(from, square);
    case Fault::NotLowest:
        return Tr::tr("It takes %1 with %3 = %4, while %2 waits with %3 = %5.")
            .arg(from, square, wrong.key, ownValueText(wrong.own), ownValueText(wrong.right));
    case Fault::WrongG:
        return Tr::tr("From %1 it gives %2 g = %3, where one more move makes %4.")
            .arg(from, square, ownValueText(wrong.own), ownValueText(wrong.right));
    case Fault::Overestimate:
        return Tr::tr("It estimates h = %2 for %1, but the rest of the way costs only %3.")
            .arg(square, ownValueText(wrong.own), ownValueText(wrong.right));
    case Fault::StoppedEarly:
        if (wrong.square == wrong.from)
            return Tr::tr("It ends on the target while a shorter way is still open.");
        return Tr::tr("It ends after %1, before the cost of %2 is settled.").arg(from, square);
    default:
        if (wrong.right < 0)
            return Tr::tr("Its search rightly finds no route, but it answers %1 in place of -1.")
                .arg(ownValueText(wrong.own));
        return Tr::tr("Its search finds a route of the right length, %1, but it answers %2.")
            .arg(ownValueText(wrong.right), ownValueText(wrong.own));
    }
}

QString tableFaultText(const Watched& watched, Notation notation) {
    const watch::FirstWrong& wrong = *watched.firstWrong();
    if (wrong.fault == watch::Fault::WrongDistance)
        return Tr::tr("Its distance from %1 to %2 is %3, and the true one is %4.")
            .arg(nameOf(wrong.from, notation), nameOf(wrong.square, notation), ownValueText(wrong.own),
                 ownValueText(wrong.right));
    if (wrong.fault == watch::Fault::WrongResult)
        return Tr::tr("All the distances and cells that were seen are right, but it answers %2 in place of %1.")
            .arg(ownValueText(wrong.right), ownValueText(wrong.own));
    const GameState cell = watched.sighting->table.cells[*wrong.step - 1].cell;
    const QString text =
        (cell.toMove() == Player::Alice
             ? Tr::tr("With the knight on %1 and Alice to move, it stores %2, and the true value is %3.")
             : Tr::tr("With the knight on %1 and Bob to move, it stores %2, and the true value is %3."))
            .arg(nameOf(wrong.square, notation), ownValueText(wrong.own), ownValueText(wrong.right));
    return watched.sighting->table.distances.empty()
               ? text + ' ' + Tr::tr("Its distances were not seen, and may be the cause.")
               : text;
}

} // namespace

QString ownValueText(std::optional<double> value) {
    constexpr double kAsGoodAsInfinite = 1e15;
    return std::abs(*value) >= kAsGoodAsInfinite ? QString(*value < 0 ? "−∞" : "∞") : numberText(*value);
}

QString correctionText(const watch::FirstWrong& wrong) {
    return Tr::tr("%1 should be %2").arg(ownValueText(wrong.own), ownValueText(wrong.right));
}

QString printedEventExample(const check::JudgeProblem& problem) {
    return QStringLiteral("print(\"knightline %1, file=sys.stderr)")
        .arg(problem.facts.mode == Mode::Path ? "pop\", x, y" : "cell\", position, mask, value");
}

QString obstacleText(watch::Obstacle obstacle, const check::JudgeProblem& problem) {
    const bool isSearch = problem.facts.mode == Mode::Path;
    QString why;
    switch (obstacle) {
    case watch::Obstacle::BreaksBuild:
        why = Tr::tr("It cannot be watched: it does not compile with Knightline's probes in it.");
        break;
    case watch::Obstacle::AnswerChanged:
        why = Tr::tr("It cannot be watched: with Knightline's probes in it, it ends differently.");
        break;
    case watch::Obstacle::FailsOnSample:
        return Tr::tr("It cannot be watched: on a sample, it fails before its steps can be made out.");
    case watch::Obstacle::NoSteps: return Tr::tr("There is nothing to watch: it took no step on this case.");
    case watch::Obstacle::NoFit:
        why = isSearch ? Tr::tr("It cannot be watched: no queue of squares was found among its values.")
                       : Tr::tr("It cannot be watched: no table of positions and masks was found among its values.");
    }
    return why + ' ' +
           (isSearch ? Tr::tr("Where it takes a square from its queue, add a line like this: %1")
                     : Tr::tr("Where it settles a value, add a line like this: %1"))
               .arg(printedEventExample(problem));
}

QString firstWrongText(const Watched& watched, Notation notation) {
    return watched.checked.report.problem->facts.mode == Mode::Path ? searchFaultText(watched, notation)
                                                                    : tableFaultText(watched, notation);
}

QString roleLinesText(const watch::Sighting& seen) {
    const auto [pop, push, distance, cell] = seen.lines;
    QStringList sentences;
    if (pop > 0)
        sentences << (push > 0 ? Tr::tr("Line %1 was taken for the pop, and line %2 for the push.").arg(pop).arg(push)
                               : Tr::tr("Line %1 was taken for the pop.").arg(pop));
    if (cell > 0)
        sentences
            << (distance > 0
                    ? Tr::tr("Line %1 was taken for the distances, and line %2 for the table.").arg(distance).arg(cell)
                    : Tr::tr("Line %1 was taken for the table. Its distances were not found.").arg(cell));
    if (seen.isCutShort)
        sentences << Tr::tr("Only its first %1 steps were seen.").arg(countText(seen.steps()));
    return sentences.join(' ');
}

QString outcomeText(const Watched& watched) {
    return watched.isRight() ? Tr::tr("Its answer, %1, is right.").arg(*watched.checked.report.got)
                             : findingsOf(watched.checked, ShownBeside::OwnRun);
}

QString summaryOf(const Watched& watched) {
    QStringList sentences{outcomeText(watched), watched.whyNotWatched};
    if (const watch::FirstWrong* wrong = watched.firstWrong()) {
        if (wrong->step)
            sentences << Tr::tr("It went wrong at step %1.").arg(*wrong->step);
        sentences << firstWrongText(watched, watched.checked.report.problem->facts.notation);
    } else if (watched.sighting && !watched.isRight()) {
        sentences << Tr::tr("None of the steps that were seen can be blamed.");
    }
    if (watched.sighting)
        sentences << roleLinesText(*watched.sighting);
    sentences.removeAll(QString());
    return sentences.join(' ').replace(QChar::Nbsp, ' ');
}

} // namespace knightline::ui
