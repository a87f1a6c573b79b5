#pragma once

#include "ui/check/checker.h"
#include "ui/commands/preferences.h"
#include "ui/controls/touch_scrolling.h"
#include "ui/files/files.h"
#include "ui/homework/homework.h"
#include "ui/marking/marker.h"
#include "ui/platform/host.h"
#include "ui/teaching/classroom.h"
#include "ui/teaching/lesson_drafts.h"
#include "ui/text/language.h"
#include "ui/window/board_area.h"
#include "ui/window/slide_sheet.h"
#include "ui/window/window_size.h"

#include <QApplication>
#include <QMainWindow>

namespace knightline::ui {

/// Layout and wiring. It keeps no state of the lecture, so a change of language or look just builds it anew.
class MainWindow : public QMainWindow {
public:
    /// `language` overrides the preference until the user picks another.
    explicit MainWindow(Preferences& preferences, std::optional<Language> language = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }
    Classroom& classroom() { return classroom_; }
    Checker& checker() { return checker_; }
    Marker& marker() { return marker_; }
    const LessonDrafts& drafts() const { return drafts_; }
    /// As the platform wants it shown.
    void open();
    void present(bool presenting);
    /// Whether it is about to build its widgets anew, for another size of type.
    bool isAboutToRebuild() const { return rebuild_.isActive() && QApplication::activeModalWidget() == nullptr; }
    /// Picks up where a reload left off, or else follows the page's link, and offers back what a crash left unsaved. It
    /// asks no question over a link, or if it `wasGivenSomething` else to show.
    void offerRecovery(bool wasGivenSomething = false);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;

    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    /// Puts the bars around these two, and makes that the central widget.
    void surround(QWidget* screen, QWidget* marks);
    void surroundOnPhone(QWidget* screen, QWidget* marks);
    void deleteCentralWidget();
    void addCommands();
    double wantedTextScale() const;
    void rebuildSoon();
    void addLookCommands(QMenu* menu);
    void addHelpCommands(QMenu* menu);
    void addHomeworkCommands(QMenu* menu);
    bool sendsCursorKeyToBoard(QKeyEvent* event);
    bool takesKey(QObject& watched, QKeyEvent& event);
    bool goesThroughQueries(const QKeyEvent& event);
    void addPresenterCommands(QMenu* menu);
    void placeSpeakerView();
    QWidget* makeTouchBar();
    void noteTouch(const QObject* watched, const QEvent& event);
    void escape();
    void showTitle();
    void connectHost();
    void keepPreferences();

    Preferences& preferences_;
    std::optional<Language> language_;
    Host host_;
    Session session_;
    UnsavedWork work_;
    Files files_;
    Classroom classroom_;
    Checker checker_;
    Homework homework_;
    LessonDrafts drafts_;
    Marker marker_;
    std::unique_ptr<Commands> commands_;
    BoardArea* boardArea_ = nullptr;

    QPointer<QWidget> speakerView_;
    bool wantsSpeakerView_ = false; ///< Even on one screen.
    bool wentToProjector_ = false;
    std::unique_ptr<SlideSheet> fittingSheet_;
    QTimer rebuild_;
    QByteArray geometryBeforePresenting_;
    double builtForScale_ = 0;
    WindowShape builtForShape_ = WindowShape::Large;
    TouchScrolling touchScrolling_;
    bool keyWasPopups_ = false;
    bool wasTouched_ = false;
    bool toldOfGestures_ = false;
    QWidget* touchBar_ = nullptr;
    bool mayClose_ = false;
};

} // namespace knightline::ui
