#include "tests/support/window_driver.h"

#include "ui/controls/paragraph.h"

namespace knightline::test {

Setup richExample() {
    Setup setup{
        {Board(8, 8), {1, 1}, Square{6, 6}, {{0, 5}, {3, 7}, {7, 3}, {5, 0}}}, Mode::Path, ui::watchableSettings()};
    for (const Square wall : {Square{3, 4}, Square{4, 4}, Square{4, 3}, Square{4, 5}})
        setup.scenario.board.setWall(wall);
    return setup;
}

WindowDriver::WindowDriver(std::optional<ui::Language> language, const QString& folder)
    : preferences(folder.isEmpty() ? scratch.filePath("preferences") : folder), window(preferences, language) {
    session().ownDocument().reset(richExample());
    window.resize(1280, 720);
    window.show();
    settle();
}

bool WindowDriver::shows(const QString& name) {
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString WindowDriver::text(const QString& name) {
    const auto* label = find<QLabel>(name);
    const auto* fitted = dynamic_cast<const ui::Paragraph*>(label);
    return QString(fitted != nullptr         ? fitted->shown()
                   : label->text().isEmpty() ? label->accessibleName()
                                             : label->text())
        .replace(QChar::Nbsp, ' ');
}

QString WindowDriver::rowText(const QString& table, int row) {
    const QAbstractItemModel* model = find<QTableView>(table)->model();
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column)
        cells << model->index(row, column).data().toString();
    return cells.join(' ').simplified();
}

void WindowDriver::load(const Scenario& position, Mode mode, const SearchSettings& settings) {
    session().ownDocument().reset({position, mode, settings});
    settle();
}

void WindowDriver::settle() {
    QCoreApplication::processEvents();
    while (session().progress() || window.isAboutToRebuild())
        QTest::qWait(2);
    noteProgress();
    session().playback().advance(1e9);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // Without a window manager, nothing else gives the keyboard back after a dialog.
    if (QApplication::activeModalWidget() == nullptr && window.isVisible() && QApplication::activeWindow() != &window) {
        window.activateWindow();
        QTest::qWait(1);
    }
    // A change of height reaches each layout above it in turn.
    constexpr int kDeepestLayout = 8;
    for (int round = 0; round < kDeepestLayout; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QVariantAnimation* motion : window.findChildren<QVariantAnimation*>())
        motion->stop();
    QCoreApplication::processEvents();
}

void WindowDriver::resize(QSize size) {
    window.showNormal();
    window.resize(size);
    settle();
}

void WindowDriver::press(const QString& button) {
    auto* widget = find<QAbstractButton>(button);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    settle();
}

void WindowDriver::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& field, const QString& text) {
    QWidget* widget = find(field);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text, {}, 1); // With a delay, the event loop runs between keys.
    QTest::qWait(30);                      // A field's own check is none of the session's jobs.
    settle();
}

void WindowDriver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

void WindowDriver::drop(const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    // New Qt wants a QPointF, which 6.4 does not take.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    settle();
}

void WindowDriver::choose(const QString& combo, int index) {
    auto* box = find<QComboBox>(combo);
    for (int presses = 0; box->currentIndex() != index && presses < box->count(); ++presses)
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::clickCell(const QString& table, int row, int column) {
    auto* view = find<QTableView>(table);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
    settle();
}

void WindowDriver::click(Square square, Qt::MouseButton button) {
    QTest::mouseClick(board(), button, {}, pointOf(square));
    settle();
}

void WindowDriver::drag(Square from, Square to, Qt::MouseButton button) {
    QTest::mousePress(board(), button, {}, pointOf(from));
    moveMouse(board(), pointOf(to), button);
    QTest::mouseRelease(board(), button, {}, pointOf(to));
    settle();
}

void WindowDriver::answer(QMessageBox::StandardButton button) {
    if (!QTest::qWaitFor([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; }))
        qFatal("No question was asked");
    QTest::mouseClick(static_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button), Qt::LeftButton);
    settle();
}

void WindowDriver::acceptDialog() {
    QTest::mouseClick(QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                      Qt::LeftButton);
    settle();
}

void WindowDriver::chooseFile(const QString& file) {
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void moveMouse(QWidget* widget, QPoint to, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(widget, &move);
}

void turnWheel(QWidget* widget, QPoint at, int notches) {
    QWheelEvent wheel(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheel);
}

} // namespace knightline::test
