#pragma once

#include "ui/check/checker.h"
#include "ui/commands/preferences.h"
#include "ui/controls/notice.h"
#include "ui/controls/ranked_column.h"
#include "ui/files/query_list.h"
#include "ui/homework/homework.h"
#include "ui/window/board_area.h"
#include "ui/window/screen.h"

#include <QPushButton>

namespace knightline::ui {

inline constexpr int kGap = 8;
inline constexpr int kPartSpacing = 6;

/// Places the board area and the words for the Screen that is on show.
class ScreenLayout : public SessionPanel {
public:
    /// What only the real window has.
    struct WindowParts {
        Files& files;
        Preferences& preferences;
        Checker& checker;
        Homework& homework;
    };
    /// Without those, the session must be presenting.
    ScreenLayout(Classroom& classroom, const std::optional<WindowParts>& parts, const Commands& commands,
                 BoardArea* boardArea);

    /// Whether the slide's words need no scrolling, and leave its panel on show.
    bool slideFits() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh() override;
    void placeBoard(const QRect& area);
    void placeWordsAlone();
    void placeBeside();
    void placeAroundRace();
    void placeBelow();
    // In code_layout.cpp.
    void placeCodeBeside();
    void placeCodeBelow();
    /// The board, a run's panel, and the words under them.
    void placeBoardOfCode(const QRect& area, bool isCramped);
    void makeCheckParts();
    // In phone_layout.cpp.
    void makePhoneColumn();
    std::vector<Ranked> phoneParts() const;
    void placeOnPhone();

    /// Where the student answers.
    std::vector<Ranked> withWork(std::vector<Ranked> before, const std::vector<Ranked>& after = {});
    int columnWidthIn(const QRect& area) const;
    void placeOnLargeScreen();
    void floatNotice();
    /// Those of the parts that are on this screen.
    std::vector<Ranked> wanted(std::vector<Ranked> parts);
    ScreenFacts facts() const;
    /// The view's panels, or the checker.
    QWidget* shownPanels();
    bool isWanted(const QWidget* part) const;

    Classroom& classroom_;
    std::optional<WindowParts> windowParts_;
    Screen screen_;
    BoardArea* boardArea_;
    QueryViews queries_;
    QWidget* slideTitle_;
    SessionPanel* slideText_;
    Scroller* slideScroller_;
    QWidget* reply_;
    QWidget* studentForm_;
    QWidget* programCard_;
    SessionPanel* task_;
    Scroller* taskScroller_;
    QWidget* views_;
    SessionPanel* answer_;
    QWidget* start_;
    QWidget* terrain_;
    QWidget* panels_;
    // These four are made when they are first wanted.
    SessionPanel* check_ = nullptr;
    QWidget* report_ = nullptr;
    SessionPanel* runCard_ = nullptr;
    QWidget* runPanels_ = nullptr;
    const Commands& commands_;
    QWidget* legend_;
    SessionPanel* caption_;
    Notice* notice_;
    QWidget* divider_;
    QPushButton* flip_;
    bool panelsInFront_ = false; ///< Where there is room for the board area or the panels, but not both.
    RankedColumn* phoneColumn_ = nullptr;
    Scroller* phoneScroller_ = nullptr; ///< Null except on a phone.
    bool isCramped_ = false;            ///< On a small phone on its side, the panels do not fit beside the board.
    bool showedAnswer_ = false;
    QList<QWidget*> placed_;
    bool placing_ = false;
};

} // namespace knightline::ui
