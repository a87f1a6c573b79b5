#include "ui/window/screen.h"

#include "ui/check/shown_run.h"

namespace knightline::ui {
namespace {

bool isWatching(const Session& session) {
    return session.view().options.get<ShownRun>().mode.has_value();
}

Screen::Arrangement arrangementOf(Classroom& classroom, const ScreenFacts& facts) {
    const Session& session = classroom.session();
    if (showsWordsAlone(classroom))
        return Screen::Arrangement::WordsAlone;
    if (facts.isNarrow)
        return facts.showsOneProgram && isWatching(session) ? Screen::Arrangement::CodeBelow
                                                            : Screen::Arrangement::WordsBelow;
    if (facts.showsOneProgram)
        return Screen::Arrangement::CodeBeside;
    return session.isPresenting() && session.model().viewRow->hasTwoBoards() ? Screen::Arrangement::WordsAroundRace
                                                                             : Screen::Arrangement::WordsBeside;
}

/// A race, a stepped computation and a slide that is presented or asks a question give their answers themselves.
bool needsAnswerCard(Classroom& classroom) {
    const Session& session = classroom.session();
    const ViewModel& model = session.model();
    if (session.isInTask() || model.stepsThroughCode() || model.showsRace())
        return false;
    if (classroom.lesson() == nullptr || session.isReplaying() || !model.isSolved() || classroom.isChanged())
        return true;
    return !session.isPresenting() && classroom.slide().question.isEmpty() && !model.view.hideAnswers;
}

} // namespace

bool showsWordsAlone(const Classroom& classroom) {
    if (classroom.lesson() == nullptr)
        return false;
    const Slide& slide = classroom.slide();
    return (slide.isWordsOnly || (slide.task && slide.task->problem != nullptr)) && !classroom.isChanged() &&
           !classroom.session().isInTask();
}

Screen screenOf(Classroom& classroom, const ScreenFacts& facts) {
    const Session& session = classroom.session();
    const ViewModel& model = session.model();
    const bool isOwnWork = session.showsOwn() && !session.isPresenting();
    const bool isExploring = isOwnWork && !facts.isChecking;
    const bool hasPanels = !session.isInTask() && !facts.asksForName && !facts.asksForProgram &&
                           (model.viewRow->panels.empty() || model.view.panel != kNoPanel);
    const bool paintsTerrain = session.interaction() == Interaction::Edit && session.tool() == Tool::Terrain;
    return {.arrangement = arrangementOf(classroom, facts),
            .panels = facts.isChecking ? Screen::Panels::Check
                      : hasPanels      ? Screen::Panels::OfTheView
                                       : Screen::Panels::None,
            .isPresenting = session.isPresenting(),
            .isInTask = session.isInTask(),
            .hasQueries = isOwnWork && facts.hasQueries,
            .hasSlideWords =
                classroom.lesson() != nullptr && (facts.isRealWindow || !classroom.lesson()->isJustAView()),
            .asksForReply = !facts.asksForName && classroom.replyForm() != ReplyForm(),
            .asksForName = facts.asksForName,
            .asksForProgram = facts.asksForProgram,
            .hasViewSwitch = isExploring,
            .hasAnswer = !facts.isChecking && !facts.asksForName && !facts.asksForProgram && needsAnswerCard(classroom),
            .hasTerrainCosts = paintsTerrain,
            .hasStartCard = isExploring && !paintsTerrain && session.showsExample() && !facts.hasQueries &&
                            model.view.view == kBoardView,
            .isWatching = facts.showsOneProgram && isWatching(session)};
}

} // namespace knightline::ui
