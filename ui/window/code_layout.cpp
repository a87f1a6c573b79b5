// The screens on which a student's code and the board share the window.
#include "ui/check/checker.h"
#include "ui/check/panels.h"
#include "ui/commands/preferences.h"
#include "ui/controls/notice.h"
#include "ui/look/look.h"
#include "ui/window/board_area.h"
#include "ui/window/screen_layout.h"

#include <QtWidgets>

namespace knightline::ui {

void ScreenLayout::makeCheckParts() {
    if (check_ != nullptr)
        return;
    Checker& checker = windowParts_->checker;
    check_ = makeCheckPanel(checker, commands_);
    report_ = new Scroller(framed(column({makeReportCard(checker)}), "card", 8));
    runCard_ = makeRunCard(checker);
    runCard_->setProperty("role", "card");
    runCard_->layout()->setContentsMargins(8, 4, 8, 4);
    runPanels_ = makeRunPanels(session());
    for (QWidget* part : std::initializer_list<QWidget*>{check_, report_, runCard_, runPanels_})
        part->setParent(this);
}

void ScreenLayout::placeCodeBeside() {
    const int edge = screen_.isPresenting ? height() / 100 : 0;
    const QRect area = rect().adjusted(0, edge, -edge / 2, -edge);
    const int chosen = screen_.isPresenting ? 0 : windowParts_->preferences.get(Preferences::kCodeWidth);
    const int codeWidth =
        chosen > 0 ? std::clamp(chosen, area.width() * 35 / 100, area.width() * 70 / 100) : area.width() / 2;
    const QRect code(area.right() + 1 - codeWidth, area.top(), codeWidth, area.height());
    stack(code, wanted({{shownPanels(), 0, Ranked::Height::Grows}}), 0);
    divider_->setGeometry(code.left() - kGap, 0, kGap, height());
    divider_->setVisible(!screen_.isPresenting);
    placed_ << divider_;
    placeBoardOfCode(area.adjusted(0, 0, -codeWidth - kGap, 0), area.height() < scaled(480));
}

void ScreenLayout::placeCodeBelow() {
    const int top = height() * 58 / 100;
    stack({0, top + kPartSpacing, width(), height() - top - kPartSpacing},
          wanted({{shownPanels(), 0, Ranked::Height::Grows}}), 0);
    placeBoardOfCode({0, 0, width(), top}, true);
}

void ScreenLayout::placeBoardOfCode(const QRect& area, bool isCramped) {
    caption_->setCompact(true);
    runCard_->setCompact(isCramped);
    std::vector<Ranked> words;
    if (screen_.isWatching)
        words = {{caption_}, {runCard_}, {notice_}};
    else if (windowParts_->checker.result() != nullptr)
        words = {{caption_}, {report_, 0, Ranked::Height::Scrolls}, {notice_}};
    else
        words = {{legend_, 1}, {caption_}, {notice_}};
    words = wanted(words);
    int needed = 0;
    for (const Ranked& part : words)
        needed += heightOf(*part.widget, area.width()) + kPartSpacing;
    const int boardHeight = area.height() - std::min(needed, area.height() / 2);
    stack(area.adjusted(0, boardHeight + kPartSpacing, 0, 0), words, kPartSpacing);

    // A board keeps its squares square, and a table shares the width.
    const int spare =
        area.width() - kGap -
        std::min(boardArea_->widthFor(boardHeight), area.width() * (screen_.isPresenting ? 64 : 58) / 100);
    const int panelWidth = screen_.isWatching && spare >= scaled(140)
                               ? std::min(spare, scaled(boardArea_->canvas() != nullptr ? 280 : 215))
                               : 0;
    placeBoard({area.left(), area.top(), area.width() - (panelWidth > 0 ? panelWidth + kGap : 0), boardHeight});
    if (panelWidth > 0)
        stack({area.right() + 1 - panelWidth, area.top(), panelWidth, boardHeight},
              wanted({{runPanels_, 0, Ranked::Height::Grows}}), 0);
}

} // namespace knightline::ui
