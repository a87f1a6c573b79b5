#include "ui/look/look.h"

#include <QtSvg>
#include <QtWidgets>

namespace knightline::ui {
namespace {

constexpr int kTextPixels = 14;

ThemeName currentTheme = ThemeName::Light;
double currentScale = 1;
bool currentIsPhone = false;

/// Qt's own SVG engine is a plug-in that may be missing, and cannot recolour.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = colour_.isValid() ? colour_ : theme().text;
        const QByteArray tint = (mode == QIcon::Disabled ? blend(theme().window, ink, 0.35) : ink).name().toLatin1();
        const QString key = name_ + tint + QString::number(size.width());
        QPixmap picture;
        if (QFile file(":/" + name_ + ".svg"); !QPixmapCache::find(key, &picture) && file.open(QIODevice::ReadOnly)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", tint)).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    QColor colour_;
};

QFont bundledFont(const QString& family, QFont::StyleHint hint) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        return true;
    }();
    // The code font has a few signs that Inter lacks. The Chinese font is bundled for Windows and the page; on Linux
    // the system has it, or another.
    QFont font({family, QStringLiteral("JetBrains Mono"), QStringLiteral("WenQuanYi Micro Hei"),
                QStringLiteral("WenQuanYi Micro Hei Rare")});
    // Unshaped, as both fonts would turn what was typed into other signs: <= into ≤, and the x of 8x8 into ×.
    font.setStyleHint(hint, QFont::PreferNoShaping);
    return font;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.panel, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.window, colours.text, 0.45));
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        palette.setColor(role, colours.panel);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet;
    for (const char* name : {":/style.qss", currentIsPhone ? ":/phone.qss" : ""})
        if (QFile file(name); *name != 0 && file.open(QIODevice::ReadOnly))
            sheet += QString::fromUtf8(file.readAll());
    for (const auto& [name, colour] : {std::pair{"@window", colours.window},
                                       {"@panel", colours.panel},
                                       {"@border", colours.border},
                                       {"@text", colours.text},
                                       {"@faint", colours.faintText},
                                       {"@accent", colours.accent},
                                       {"@onAccent", colours.onAccent},
                                       {"@wash", colours.accentWash},
                                       {"@bad", colours.bad}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

bool isPhoneLook() {
    return currentIsPhone;
}

void applyLook(ThemeName name, double scale, bool isPhone) {
    currentIsPhone = isPhone;
    currentTheme = name;
    currentScale = scale;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStringLiteral("Fusion"));
    else
        qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
    QApplication::setFont(fontOf(scaled(kTextPixels)));
}

void applyStyleSheet() {
    qApp->setStyleSheet(styleSheetOf(theme()));
    QApplication::setFont(fontOf(scaled(kTextPixels))); // A new style brings back the desktop's fonts for some widgets.
}

const Theme& theme() {
    return themeNamed(currentTheme);
}

int scaled(int pixels) {
    return qRound(pixels * currentScale);
}

double textScale() {
    return currentScale;
}

QFont fontOf(double pixelSize, bool bold) {
    static const QFont text = bundledFont(QStringLiteral("Inter"), QFont::SansSerif);
    QFont font = text;
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(bold);
    return font;
}

QFont codeFont(double pixelSize) {
    static const QFont code = bundledFont(QStringLiteral("JetBrains Mono"), QFont::Monospace);
    QFont font = code;
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    return font;
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedIcon("icons/" + name, colour));
}

QIcon applicationIcon() {
    return TintedIcon("desktop/knightline", {}).pixmap({256, 256}, QIcon::Normal, QIcon::Off);
}

} // namespace knightline::ui
