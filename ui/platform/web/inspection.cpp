#include "ui/platform/web/inspection.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

BrowserValue entryFor(const QObject& object, const QString& text, const QWidget& widget, const QRect& rect) {
    const QPoint corner = widget.mapToGlobal(rect.topLeft());
    return {{"kind", object.metaObject()->className()},
            {"name", object.objectName()},
            {"text", QString(text).replace(QChar::Nbsp, ' ')},
            {"enabled", object.property("enabled").toBool()},
            {"x", corner.x()},
            {"y", corner.y()},
            {"width", rect.width()},
            {"height", rect.height()}};
}

QString textOn(const QWidget& widget) {
    for (const char* property : {"text", "plainText", "currentText", "accessibleName", "windowTitle"})
        if (const QString text = widget.property(property).toString(); !text.isEmpty())
            return text;
    return {};
}

template <typename Menu>
void addEntries(BrowserValue& all, const Menu* menu) {
    for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
        if (!action->isVisible() || action->isSeparator())
            continue;
        BrowserValue entry = entryFor(*action, action->text(), *menu, menu->actionGeometry(action));
        entry["menu"] = menu->property("title").toString();
        entry["opensMenu"] = action->menu() != nullptr;
        all.push_back(entry);
    }
}

} // namespace

BrowserValue inspectWindows() {
    BrowserValue all = BrowserValue::array();
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible())
            continue;
        BrowserValue entry = entryFor(*widget, textOn(*widget), *widget, widget->rect());
        if (const QRectF squares = widget->property("squares").toRectF(); squares.isValid())
            entry["squares"] = {squares.x(), squares.y(), squares.width(), squares.height()};
        all.push_back(entry);
        addEntries(all, qobject_cast<const QMenuBar*>(widget));
        addEntries(all, qobject_cast<const QMenu*>(widget));
    }
    return all;
}

} // namespace knightline::ui
