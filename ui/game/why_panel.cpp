// The state as the recursion holds it, its recurrence, and what each capture is worth.
#include "ui/controls/data_table.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/game/free_play.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// The mask of captured pawns, highest bit first. A bit and its pawn light up together.
class MaskView : public SessionPanel {
public:
    explicit MaskView(Session& session) : SessionPanel(session) {
        setObjectName("mask");
        setMouseTracking(true);
        connect(&session, &Session::pointedChanged, this, qOverload<>(&QWidget::update));
    }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override {
        return rowHeight() * std::max(1, (pawns() + bitsInRow(width) - 1) / bitsInRow(width));
    }

private:
    int pawns() const { return static_cast<int>(model().scenario().pawns.size()); }
    static int rowHeight() { return qCeil(smallestText() * 2.7); }
    int titleWidth() const { return pawns() > 10 ? 0 : smallestText() * 3; }
    int leastBitWidth() const { return qCeil(smallestText() * 1.45); }
    int bitsInRow(int width) const {
        return std::clamp((width - titleWidth()) / leastBitWidth(), 1, std::max(1, pawns()));
    }
    QRectF rectOf(int pawn) const {
        const int inRow = bitsInRow(width());
        const int side = std::min(scaled(30), (width() - titleWidth()) / inRow);
        const int place = pawns() - 1 - pawn;
        return QRect(titleWidth() + place % inRow * side, place / inRow * rowHeight(), side, rowHeight());
    }

    void refresh() override {
        setAccessibleName(
            Tr::tr("Mask of captured pawns: %1").arg(maskText(gameMoment(model(), step()).state().captured, pawns())));
        if (heightForWidth(width()) != height())
            updateGeometry();
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const GameState state = gameMoment(model(), step()).state();
        painter.setPen(theme().faintText);
        painter.setFont(codeFont(scaled(13)));
        if (titleWidth() > 0)
            painter.drawText(QRect(0, 0, titleWidth(), scaled(19)), Qt::AlignVCenter, "mask");
        for (int pawn = 0; pawn < pawns(); ++pawn) {
            const QRectF bit(rectOf(pawn).topLeft(), QSizeF(rectOf(pawn).width() - 2, scaled(19)));
            const bool pointed = model().scenario().pawns[pawn] == session().pointed();
            painter.fillRect(bit, pointed                  ? theme().openEdge
                                  : state.isCaptured(pawn) ? theme().accent
                                                           : theme().window);
            painter.setPen(state.isCaptured(pawn) && !pointed ? theme().onAccent : theme().text);
            painter.setFont(codeFont(scaled(14)));
            painter.drawText(bit, Qt::AlignCenter, state.isCaptured(pawn) ? "1" : "0");
            painter.setPen(theme().faintText);
            painter.setFont(fontOf(smallestText()));
            painter.drawText(rectOf(pawn), Qt::AlignBottom | Qt::AlignHCenter,
                             pawns() > 10 ? QString::number(pawn) : pawnLabel(pawn));
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        std::optional<Square> square;
        for (int pawn = 0; pawn < pawns(); ++pawn)
            if (rectOf(pawn).contains(event->position()))
                square = model().scenario().pawns[pawn];
        session().point(square);
    }
    void leaveEvent(QEvent* /*event*/) override { session().point(std::nullopt); }
};

class WhyPanel : public SessionPanel {
public:
    explicit WhyPanel(Session& session) : SessionPanel(session) {
        table_->setColumns({Tr::tr("pawn"), {Tr::tr("distance"), 1}, {Tr::tr("rest"), 1}, Tr::tr("worth")});
        table_->setToolTip(Tr::tr("Click a pawn to capture it."));
        // A slide with this panel comes before masks have been explained.
        auto* mask = new MaskView(session);
        column_ = new RankedColumn(
            {mask, recurrence_, rule_, table_},
            [this, mask]() -> std::vector<Ranked> {
                if (!this->session().showsOwn())
                    return {{rule_, 1}, {table_, 0, Ranked::Height::Grows}};
                return {{mask, 3}, {recurrence_, 2}, {rule_, 1}, {table_, 0, Ranked::Height::Grows}};
            },
            2);
        setLayout(column({column_}));
        connect(table_, &DataTable::picked, this,
                [this](int row) { capturePawn(this->session(), options_[row].pawn); });
        connect(table_, &DataTable::pointedAt, this, [this](int row) {
            this->session().point(row < 0 ? std::nullopt
                                          : std::optional(gameResults(model()).game->squareOf(options_[row].pawn)));
        });
        connect(&session, &Session::pointedChanged, table_->viewport(), qOverload<>(&QWidget::update));
    }

private:
    void refresh() override {
        state_ = gameMoment(model(), step()).state();
        options_ = gameResults(model()).game ? gameResults(model()).game->options(state_) : std::vector<Option>();
        const bool alice = state_.toMove() == Player::Alice;
        if (!model().view.hideAnswers)
            std::ranges::sort(options_, {}, [alice](const Option& option) {
                return std::pair(alice ? -option.value() : option.value(), option.pawn);
            });
        table_->setRowCount(static_cast<int>(options_.size()));
        rule_->display(options_.empty() ? QString()
                       : alice          ? Tr::tr("Alice takes the largest")
                                        : Tr::tr("Bob takes the smallest"),
                       theme().of(state_.toMove()));
        recurrence_->display(gameResults(model()).game ? recurrence(alice) : QString());
        column_->rearrange();
    }

    QString recurrence(bool alice) const {
        const QString call = callText(state_, gameResults(model()).game->pawnCount());
        if (options_.empty())
            return call + " = 0";
        const QString pick = pickOf(state_.toMove());
        QString general = QStringLiteral("%1\n= %2(dist(%3, i) + %4(i, mask | 1<<i))")
                              .arg(call, pick, pawnLabel(state_.position), alice ? "bob" : "alice");
        if (model().view.hideAnswers)
            return general;
        constexpr int kMostTerms = 5;
        QStringList terms;
        for (const Option& option : std::span(options_).first(std::min<std::size_t>(options_.size(), kMostTerms)))
            terms << QStringLiteral("%1+%2").arg(option.moves).arg(option.rest);
        if (options_.size() > kMostTerms)
            terms << "…";
        return QStringLiteral("%1\n= %2(%3) = %4").arg(general, pick, terms.join(", ")).arg(options_.front().value());
    }

    Cell cellAt(int row, int column) const {
        if (!gameResults(model()).game || row >= std::ssize(options_) ||
            options_[row].pawn >= gameResults(model()).game->pawnCount())
            return {};
        const Option& option = options_[row];
        const bool hidden = model().view.hideAnswers;
        const bool best = !hidden && option.value() == options_.front().value();
        const Square square = gameResults(model()).game->squareOf(option.pawn);
        const std::array texts{pawnLabel(option.pawn) + (width() < scaled(300) ? QString() : ' ' + squareText(square)),
                               countText(option.moves), hidden ? "?" : countText(option.rest),
                               hidden ? "?" : (best ? "★ " : "") + countText(option.value())};
        return {texts[column], best ? theme().of(state_.toMove()) : theme().text,
                square == session().pointed() ? theme().accentWash : QColor(), best};
    }

    RankedColumn* column_;
    GameState state_;
    std::vector<Option> options_;
    Paragraph* recurrence_ = new Paragraph("recurrence", codeFont(smallestText()), 3);
    Paragraph* rule_ = new Paragraph("rule", fontOf(scaled(14), true), 1);
    DataTable* table_ =
        new DataTable("options", Tr::tr("Capture values"), [this](int row, int column) { return cellAt(row, column); });
};

} // namespace

QWidget* makeWhyPanel(Session& session) {
    return new WhyPanel(session);
}

} // namespace knightline::ui
