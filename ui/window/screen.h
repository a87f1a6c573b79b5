// Which screen the window shows: the rules of what is on it, apart from where it goes.
#pragma once

#include "ui/teaching/classroom.h"

namespace knightline::ui {

struct Screen {
    enum class Arrangement {
        WordsAlone,      ///< A slide without a board.
        WordsBeside,     ///< The usual one.
        WordsAroundRace, ///< Two boards that are presented take the whole width.
        WordsBelow,      ///< In a narrow window.
        CodeBeside,      ///< The board with the verdict under it, and the code, share the window.
        CodeBelow,       ///< A program is watched in a narrow window.
    };
    enum class Panels { None, OfTheView, Check };

    Arrangement arrangement = Arrangement::WordsBeside;
    Panels panels = Panels::None;
    bool isPresenting = false;
    bool isInTask = false;
    bool hasQueries = false;
    bool hasSlideWords = false;
    bool asksForReply = false; ///< To the slide's question.
    bool asksForName = false;
    bool asksForProgram = false;
    bool hasViewSwitch = false;
    bool hasAnswer = false;
    bool hasTerrainCosts = false;
    bool hasStartCard = false;
    bool isWatching = false;

    bool isChecking() const { return panels == Panels::Check; }
};

/// What decides the screen besides the classroom and its session.
struct ScreenFacts {
    bool isRealWindow = false; ///< And not a sheet on which a slide is laid out for export.
    bool isNarrow = false;
    bool isChecking = false;
    bool showsOneProgram = false;
    bool hasQueries = false;
    bool asksForName = false;
    bool asksForProgram = false;
};

/// Whether a slide without a board is on show.
bool showsWordsAlone(const Classroom& classroom);

Screen screenOf(Classroom& classroom, const ScreenFacts& facts);

} // namespace knightline::ui
