#include "ui/window/menu_sheet.h"

#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace knightline::ui {

namespace {

QString withoutAccelerator(QString text) {
    static const QRegularExpression accelerator(QStringLiteral("\\(&.\\)|&(?!&)"));
    return text.remove(accelerator).replace('\t', "  ");
}

class MenuSheet : public QFrame {
public:
    MenuSheet(QWidget& window, const QMenuBar& menus) : QFrame(&window), menus_(menus) {
        setObjectName("menuSheet");
        setAutoFillBackground(true);
        QAction* back = addAction(icon("back"), Tr::tr("Back"), this,
                                  [this] { way_.isEmpty() ? dismiss() : (way_.removeLast(), list()); });
        back->setObjectName("menuBack");
        QAction* close = addAction(icon("close"), Tr::tr("Close"), this, &MenuSheet::dismiss);
        close->setObjectName("closeMenu");
        setLayout(column({row({toolButton(back), {title_, 1}, toolButton(close)})}, 0));
        setGeometry(window.rect());
        window.installEventFilter(this);
        list();
        show();
    }

private:
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

    void dismiss() {
        hide();
        deleteLater();
    }

    void choose(QAction* action) {
        if (action->menu() == nullptr) {
            dismiss();
            return action->trigger();
        }
        way_ << action->menu();
        Q_EMIT way_.back()->aboutToShow();
        list();
    }

    void list() {
        QBoxLayout* entries = column({}, 0);
        for (QAction* action : way_.isEmpty() ? menus_.actions() : way_.back()->actions()) {
            if (action->isSeparator())
                entries->addSpacing(8);
            if (action->isSeparator() || !action->isVisible())
                continue;
            const QString text = (action->isChecked() ? "✓ " : "") + withoutAccelerator(action->text()) +
                                 (action->menu() != nullptr ? "  ›" : "");
            QPushButton* entry =
                pushButton(qPrintable(action->objectName() + "Entry"), text, [this, action = QPointer(action)] {
                    if (action != nullptr)
                        choose(action);
                });
            entry->setProperty("role", "entry");
            entry->setEnabled(action->isEnabled());
            entries->addWidget(entry);
        }
        entries->addStretch();
        title_->display(way_.isEmpty() ? QStringLiteral("Knightline") : withoutAccelerator(way_.back()->title()));
        if (list_ != nullptr) { // One of its buttons has led here.
            list_->hide();
            list_->deleteLater();
        }
        list_ = new Scroller(framed(entries));
        list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        static_cast<QBoxLayout*>(layout())->addWidget(list_, 1);
    }

    const QMenuBar& menus_;
    QList<QMenu*> way_;
    Paragraph* title_ = new Paragraph("menuTitle", fontOf(scaled(16), true), 1, Qt::AlignVCenter);
    QWidget* list_ = nullptr;
};

} // namespace

void showMenuSheet(QWidget& window, const QMenuBar& menus) {
    new MenuSheet(window, menus);
}

} // namespace knightline::ui
