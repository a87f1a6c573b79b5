// The main window on a projector, and the speaker's screen beside it.
#include "ui/text/tr.h"
#include "ui/window/main_window.h"
#include "ui/window/speaker_view.h"
#include "ui/window/window_size.h"

#include <QtWidgets>

namespace knightline::ui {

void MainWindow::addPresenterCommands(QMenu* menu) {
    commands_
        ->add(nullptr, "notes", Tr::tr("Speaker's notes"),
              [this] {
                  wantsSpeakerView_ = speakerView_ == nullptr || !speakerView_->isVisible();
                  delete speakerView_;
                  if (wantsSpeakerView_)
                      placeSpeakerView();
              })
        .enabledIf([this] { return classroom_.lesson() != nullptr; });
    menu->insertAction((*commands_)["leaveLesson"], (*commands_)["notes"]);
}

QWidget* MainWindow::makeTouchBar() {
    QBoxLayout* buttons = row({});
    for (const auto& [name, text] : {std::pair{"present", Tr::tr("Leave")},
                                     {"restoreSlide", Tr::tr("Restore the slide")},
                                     {"retreat", Tr::tr("Back")},
                                     {"advance", Tr::tr("Go on")}}) {
        QAction* action = (*commands_)[name];
        QPushButton* button = pushButton(QByteArray(name) + "ByTouch", text, [action] { action->trigger(); });
        button->setMinimumHeight(40);
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        buttons->addWidget(button, 1);
    }
    return framed(buttons);
}

// A tablet has neither a clicker nor Esc.
void MainWindow::noteTouch(const QObject* watched, const QEvent& event) {
    const bool isTouch = event.type() == QEvent::TouchBegin ||
                         (event.type() == QEvent::MouseButtonPress &&
                          static_cast<const QMouseEvent&>(event).source() != Qt::MouseEventNotSynthesized);
    if (isTouch && !std::exchange(wasTouched_, true) && touchBar_ != nullptr)
        touchBar_->setVisible(session_.isPresenting());
    // When the finger is lifted, as the message may move what is under it.
    if (event.type() == QEvent::TouchEnd && qobject_cast<const BoardWidget*>(watched) != nullptr &&
        session_.interaction() == Interaction::Edit && !std::exchange(toldOfGestures_, true))
        session_.announce(Tr::tr("A long press removes a piece. Two fingers zoom."), About::Nothing);
}

void MainWindow::placeSpeakerView() {
    QScreen* laptop = session_.isPresenting() ? otherScreen(screen()) : nullptr;
    if (classroom_.lesson() == nullptr || (laptop == nullptr && (!wantsSpeakerView_ || session_.isPresenting()))) {
        if (speakerView_ != nullptr)
            std::exchange(speakerView_, nullptr)->deleteLater();
    } else if (speakerView_ == nullptr) {
        speakerView_ = makeSpeakerView(*this, classroom_, *commands_);
        if (laptop != nullptr)
            moveToScreen(*speakerView_, laptop);
        speakerView_->show();
    }
}

void MainWindow::present(bool presenting) {
    if (presenting == session_.isPresenting())
        return;
    session_.setPresenting(presenting);
    if (presenting)
        geometryBeforePresenting_ = saveGeometry();
    // A lesson goes to the projector, and leaves the primary screen to the speaker.
    QScreen* projector = otherScreen(QGuiApplication::primaryScreen());
    const bool leaves = presenting && classroom_.lesson() != nullptr && projector != nullptr &&
                        screen() == QGuiApplication::primaryScreen();
    if (leaves) {
        setWindowState(windowState() & ~Qt::WindowMaximized);
        moveToScreen(*this, projector);
    }
    host_.setFullScreen(presenting);
    if (std::exchange(wentToProjector_, leaves))
        restoreGeometry(geometryBeforePresenting_);
    rebuildSoon();
}

} // namespace knightline::ui
