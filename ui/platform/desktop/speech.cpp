#include "ui/platform/speech.h"

#include <QAccessibleWidget>

namespace knightline::ui {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
void speak(QWidget& source, const QString& text) {
    QAccessibleAnnouncementEvent announcement(&source, text);
    QAccessible::updateAccessibility(&announcement);
}
#else
// Older Qt has no announcements, and drops alerts. It does pass on that a notification is shown, which Orca reads.
void speak(QWidget& source, const QString& text) {
    static const QString name = QStringLiteral("spokenNotification");
    auto* notification = source.findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (notification == nullptr) {
        QAccessible::installFactory([](const QString& /*type*/, QObject* object) -> QAccessibleInterface* {
            return object != nullptr && object->isWidgetType() && object->objectName() == name
                       ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification)
                       : nullptr;
        });
        notification = new QWidget;
        notification->setObjectName(name);
        notification->setParent(&source);
        notification->setAttribute(Qt::WA_TransparentForMouseEvents);
        notification->resize(1, 1);
    }
    notification->hide();
    notification->setAccessibleName(text);
    notification->show();
}
#endif

} // namespace knightline::ui
