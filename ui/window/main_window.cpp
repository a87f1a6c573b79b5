#include "ui/window/main_window.h"

#include "ui/homework/panels.h"
#include "ui/marking/marks_page.h"
#include "ui/platform/abilities.h"
#include "ui/teaching/lesson_on_show.h"
#include "ui/teaching/slide_words.h"
#include "ui/teaching/teaching_commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"
#include "ui/window/menu_sheet.h"
#include "ui/window/phone_bars.h"
#include "ui/window/screen_layout.h"
#include "ui/window/top_bar.h"
#include "ui/window/transport_bar.h"
#include "ui/window/window_size.h"

#include <QtWidgets>

namespace knightline::ui {

MainWindow::MainWindow(Preferences& preferences, std::optional<Language> language)
    : preferences_(preferences), language_(language), host_(*this), session_(openingExample(), subjects()),
      work_(*this, session_, preferences.folder()), files_(*this, session_, preferences, work_), classroom_(session_),
      checker_(*this, session_, files_, preferences), homework_(classroom_, checker_, files_, preferences),
      drafts_(*this, classroom_, files_,
              [this](const Lesson& lesson, int slide, const std::function<void(bool)>& told) {
                  if (!fittingSheet_)
                      fittingSheet_ = std::make_unique<SlideSheet>(QSize(16, 9));
                  fittingSheet_->prepare(lesson, slide, SlideSheet::Moment::Last,
                                         [this, told] { told(fittingSheet_->slideFits()); });
              }),
      marker_(classroom_, checker_, files_, preferences, drafts_) {
    setAcceptDrops(true);
    session_.playback().setSpeed(preferences.get(Preferences::kSpeed));
    for (const Subject& subject : subjects())
        session_.setView(&ViewState::panel, preferences.panelOf(subject));
    rebuild_.setSingleShot(true);
    // An open dialog may call back into the widgets that would go.
    connect(&rebuild_, &QTimer::timeout, this,
            [this] { QApplication::activeModalWidget() != nullptr ? rebuild_.start(150) : build(); });
    connect(&session_.ownDocument(), &Document::savedStateChanged, this, &MainWindow::showTitle);
    keepLessonOnShow(classroom_, work_);
    recordPractice(classroom_, preferences);
    connect(&checker_, &Checker::stepsByHandWanted, this,
            [this] { classroom_.practice().startOnWhatIsShown(Practice::Purpose::Own); });
    // The arrow keys go through a list that has just come.
    connect(&files_, &Files::queriesChanged, this, [this] {
        if (files_.queries())
            boardArea_->board().setFocus();
    });
    connect(&files_, &Files::lessonOpened, &classroom_, [this](const Lesson& lesson) {
        if (!marker_.takeHomework(lesson))
            classroom_.start(lesson);
    });
    connect(&classroom_, &Classroom::changed, this, &MainWindow::placeSpeakerView);
    connectHost();
    qApp->installEventFilter(this);
    giveFirstSize(*this, preferences.geometry());
    if (!abilities().ownsWindow) // It will fill the page, and is built for that size from the start.
        resize(screen()->size());
    build();
}

MainWindow::~MainWindow() {
    // The widgets read the session, so they must go before it does.
    qApp->removeEventFilter(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QWidget*>("speakerView"));
    deleteCentralWidget();
}

// Not takeCentralWidget(): its change of parent would style every widget again, just before it goes.
void MainWindow::deleteCentralWidget() {
    if (QWidget* central = centralWidget()) {
        central->hide();
        delete central;
    }
}

void MainWindow::connectHost() {
    connect(&host_, &Host::received, &files_, &Files::take);
    connect(&host_, &Host::linkFollowed, &files_, &Files::followLink);
    connect(&host_, &Host::fullScreenChanged, this, [this](bool fullScreen) {
        if (!fullScreen)
            present(false);
    });
    connect(&host_, &Host::fontsChanged, this, qOverload<>(&QWidget::update));
    connect(&host_, &Host::leaving, this, [this](bool& atRisk) {
        keepPreferences();
        atRisk = !work_.keepEverythingNow() || files_.exportJob().isRunning();
    });
}

void MainWindow::open() {
    host_.show();
    if (!boardArea_->board().isVisible()) // Or Qt would give the keyboard to the first field.
        setFocus();
    else
        boardArea_->board().setFocus();
    QTimer::singleShot(150, this, [this] { keepOnScreen(*this); });
    if (const QString trouble = storeTrouble(); !trouble.isEmpty())
        session_.fail(trouble, About::Storage);
}

void MainWindow::build() {
    session_.document().cancelGesture();
    const std::optional<BoardArea::Arrangement> arranged =
        boardArea_ != nullptr ? std::optional(boardArea_->arrangement()) : std::nullopt;

    wantsSpeakerView_ = wantsSpeakerView_ && speakerView_ != nullptr && speakerView_->isVisible();
    delete speakerView_;
    delete findChild<QWidget*>("menuSheet");
    deleteCentralWidget();
    menuBar()->clear();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    commands_ = std::make_unique<Commands>(*this, session_);
    builtForScale_ = wantedTextScale();
    builtForShape_ = shapeOf(size());
    useLanguage(language_.value_or(kLanguages[preferences_.get(Preferences::kLanguage)]));
    applyLook(Preferences::kThemes[preferences_.get(Preferences::kTheme)], builtForScale_,
              builtForShape_ != WindowShape::Large);
    setFont(QApplication::font()); // Qt would tell the window only later, when its widgets have taken the old one.
    session_.playback().setReducedMotion(preferences_.get(Preferences::kReducedMotion) != 0);

    addCommands();
    if (arranged)
        boardArea_->restore(*arranged);

    auto* screen = new ScreenLayout(classroom_, ScreenLayout::WindowParts{files_, preferences_, checker_, homework_},
                                    *commands_, boardArea_);

    QWidget* marks = makeMarksPage(marker_);
    touchBar_ = nullptr;
    isPhoneLook() ? surroundOnPhone(screen, marks) : surround(screen, marks);
    const auto placeMarks = [=, this] {
        screen->setVisible(!marker_.isShown());
        marks->setVisible(marker_.isShown());
    };
    connect(&marker_, &Marker::changed, screen, placeMarks);
    connect(&session_, &Session::changed, screen, placeMarks);
    placeMarks();
    coverWhenBlank(*centralWidget(), classroom_);
    applyStyleSheet();
    menuBar()->setFont(QApplication::font()); // The bar outlives the look, and would go back to the font of Windows.
    menuBar()->setVisible(!session_.isPresenting() && !isPhoneLook());
    centralWidget()->show();
    boardArea_->board().isVisible() ? boardArea_->board().setFocus() : setFocus();
    showTitle();
    classroom_.practice().askAgain();
    drafts_.rebuildEditor();
    placeSpeakerView();
}

void MainWindow::surround(QWidget* screen, QWidget* marks) {
    if (session_.isPresenting()) {
        touchBar_ = makeTouchBar();
        setCentralWidget(framed(column({{screen, 1}, marks, touchBar_}, 5)));
        centralWidget()->layout()->setContentsMargins(6, 3, 6, 3);
        return touchBar_->setVisible(wasTouched_);
    }
    QWidget* topBar = makeTopBar(session_, *commands_, menuBar()->findChild<QMenu*>("boardCommands"));
    QWidget* lessonBar = makeSlideTitle(classroom_, *commands_); // Up here, its arrows stay put from slide to slide.
    QWidget* homeworkBar = makeHomeworkBar(homework_);
    QWidget* transport = makeTransportBar(session_, *commands_);
    setCentralWidget(framed(column({topBar, lessonBar, homeworkBar, {screen, 1}, {marks, 1}, transport}, 5)));
    centralWidget()->layout()->setContentsMargins(6, 2, 6, 5);
    const auto placeBars = [=, this] {
        lessonBar->setVisible(classroom_.lesson() != nullptr);
        topBar->setVisible(!marker_.isShown() && classroom_.lesson() == nullptr);
        homeworkBar->setVisible(homework_.isOn() && !homework_.asksWho());
        transport->setVisible(!marker_.isShown() && !session_.isInTask() && !showsWordsAlone(classroom_));
    };
    connect(&homework_, &Homework::changed, topBar, placeBars);
    connect(&marker_, &Marker::changed, topBar, placeBars);
    connect(&session_, &Session::changed, topBar, placeBars);
    placeBars();
}

void MainWindow::surroundOnPhone(QWidget* screen, QWidget* marks) {
    const bool isUpright = builtForShape_ == WindowShape::UprightPhone;
    commands_->add(nullptr, "menu", Tr::tr("Menu"), [this] { showMenuSheet(*this, *menuBar()); }).icon("menu");
    setCentralWidget(framed((isUpright ? column : row)({makePhoneHeader(homework_, checker_, *commands_, isUpright),
                                                        {screen, 1},
                                                        {marks, 1},
                                                        makePhoneFooter(classroom_, checker_, *commands_, isUpright)},
                                                       2),
                            "", 3));
}

double MainWindow::wantedTextScale() const {
    return textScaleFor(size(), session_.isPresenting(), preferences_.get(Preferences::kTextPercent));
}

// Not at once, as a dragged edge passes through many sizes.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (wantedTextScale() != builtForScale_ || shapeOf(size()) != builtForShape_)
        rebuild_.start(session_.isPresenting() || shapeOf(size()) != builtForShape_ ? 0 : 150);
}

// Later, since the action that asks for it is among the things that build() deletes.
void MainWindow::rebuildSoon() {
    rebuild_.start(0);
}

void MainWindow::escape() {
    if (classroom_.isBlank())
        return classroom_.setBlank(false);
    // Presenting, it is on another screen, and Esc ends both.
    if (speakerView_ != nullptr && speakerView_->isVisible() && !session_.isPresenting() &&
        (speakerView_->isActiveWindow() || !abilities().ownsWindow))
        return speakerView_->hide();
    session_.dismissMessage();
    const auto* combo = qobject_cast<QComboBox*>(focusWidget());
    const bool isTyping =
        qobject_cast<QLineEdit*>(focusWidget()) != nullptr || (combo != nullptr && combo->isEditable());
    Practice& practice = classroom_.practice();
    const bool mayStop = practice.isRunning() && !practice.belongsToSlide();
    if (isTyping && !mayStop)
        focusWidget()->clearFocus();
    else if (qobject_cast<QPlainTextEdit*>(focusWidget()) != nullptr && checker_.showsOneProgram())
        (boardArea_->canvas() != nullptr ? static_cast<QWidget*>(boardArea_->canvas()) : &boardArea_->board())
            ->setFocus();
    else if (session_.isReplaying())
        session_.endReplay();
    else if (mayStop)
        practice.stop();
    else if (session_.isPresenting())
        present(false);
}

void MainWindow::offerRecovery(bool wasGivenSomething) {
    const QString link = work_.wasReloaded() ? QString() : Host::startingLink();
    if (!link.isEmpty())
        files_.followLink(link);
    work_.lookForEarlierWork(!wasGivenSomething && link.isEmpty());
}

void MainWindow::showTitle() {
    const Document& document = session_.ownDocument();
    const QString name = document.filePath().isEmpty() ? Tr::tr("Untitled") : QFileInfo(document.filePath()).fileName();
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] — Knightline");
    setWindowModified(document.isModified());
}

void MainWindow::keepPreferences() {
    preferences_.set(Preferences::kSpeed, session_.playback().speed());
    for (const Subject& subject : subjects())
        preferences_.setPanelOf(subject, session_.lastPanelOf(subject.mode));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A prompt's answer comes later, and closes again.
    const auto closeAgain = [this] { QTimer::singleShot(0, this, &QWidget::close); };
    if (files_.exportJob().isRunning()) {
        event->ignore();
        askWhether(this, Tr::tr("An export is still running. Stop it and quit?"), QMessageBox::Yes | QMessageBox::No,
                   [this, closeAgain](QMessageBox::StandardButton answer) {
                       if (answer != QMessageBox::Yes)
                           return;
                       files_.exportJob().cancel();
                       closeAgain();
                   });
    } else if (!mayClose_ && work_.exists()) {
        event->ignore();
        work_.whenSafeToDiscard({}, [this, closeAgain] {
            mayClose_ = true;
            closeAgain();
        });
    } else {
        preferences_.setGeometry(session_.isPresenting() ? geometryBeforePresenting_ : saveGeometry());
        keepPreferences();
        checker_.close();
        work_.removeBackup();
        session_.playback().seek(session_.playback().step());
        for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            dialog->hide();
        delete speakerView_;
        mayClose_ = false;
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.take(*event->mimeData());
    event->acceptProposedAction();
}

} // namespace knightline::ui
