// Beside the table: the current cell's position, its recurrence in numbers, and the code.
#include "ui/board/board_widget.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/code_box.h"
#include "ui/controls/data_table.h"
#include "ui/controls/ranked_column.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/recursion_listing.h"
#include "ui/game/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// mask | 1<<i, written out as a sum is on paper, with the bit that changes lit.
class BitSum : public QWidget {
public:
    void display(PawnSet mask, std::optional<int> pawn, int pawns) {
        lines_ =
            !pawn ? QStringList()
                  : QStringList{"mask  " + maskText(mask, pawns),
                                QStringLiteral("1<<%1").arg(*pawn).leftJustified(6) + maskText(pawnBit(*pawn), pawns),
                                "|     " + maskText(mask | pawnBit(*pawn), pawns)};
        litColumn_ = 6 + pawns - 1 - pawn.value_or(0);
        setAccessibleName(lines_.join('\n'));
        setMinimumSize(qCeil((6.5 + pawns) * smallestText() * 0.6), smallestText() * 4);
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (lines_.isEmpty())
            return;
        QPainter painter(this);
        const double size = std::clamp(
            std::floor(std::min(width() / (0.6 * static_cast<double>(lines_[0].size()) + 0.3), height() / 4.0)),
            1.0 * smallestText(), 1.5 * smallestText());
        painter.setFont(codeFont(size));
        const double letter =
            QFontMetricsF(painter.font()).horizontalAdvance(lines_[0]) / static_cast<double>(lines_[0].size());
        const double line = size * 1.3;
        painter.translate((width() - letter * static_cast<double>(lines_[0].size())) / 2, (height() - 3 * line) / 2);
        painter.fillRect(QRectF(letter * litColumn_, 0, letter, 3 * line), blend(theme().panel, theme().shortest, 0.3));
        painter.setPen(theme().text);
        painter.drawLine(QLineF(0, 2 * line, letter * static_cast<double>(lines_[0].size()), 2 * line));
        for (int row = 0; row < lines_.size(); ++row)
            painter.drawText(QPointF(0, (row + 0.78) * line), lines_[row]);
    }

    QStringList lines_;
    int litColumn_ = 0;
};

/// "P2", "2" or "start", and the mask in this base, unless it begins with 0b.
std::optional<GameState> typedCell(QString position, QString mask, int base, int pawns) {
    position = position.normalized(QString::NormalizationForm_KC).trimmed();
    mask = mask.normalized(QString::NormalizationForm_KC).remove(QRegularExpression("[\\s_]"));
    const bool isBits = base == 2 || mask.startsWith("0b");
    bool hasMask = false;
    bool hasPawn = false;
    const PawnSet captured = mask.remove(QRegularExpression("^0b")).toUInt(&hasMask, isBits ? 2 : 10);
    const int pawn = position.remove(QRegularExpression("^[Pp]")).toInt(&hasPawn);
    if (hasMask && captured == 0)
        return GameState{};
    const bool exists =
        hasMask && hasPawn && captured < pawnBit(pawns) && pawn >= 0 && pawn < pawns && (captured & pawnBit(pawn)) != 0;
    return exists ? std::optional(GameState{pawn, captured}) : std::nullopt;
}

class CellPanel : public SessionPanel {
public:
    explicit CellPanel(Session& session) : SessionPanel(session) {
        auto* board = new BoardWidget(session);
        board->setObjectName("cellBoard");
        board->setMinimumSize(scaled(125), scaled(125));
        board_ = board;
        bits_->setObjectName("bitSum");
        for (const auto& [field, name, title] :
             {std::tuple{position_, "cellPosition", Tr::tr("position")}, {mask_, "cellMask", QString("mask")}}) {
            field->setObjectName(name);
            field->setAccessibleName(title);
            field->setPlaceholderText(title);
            connect(field, &QLineEdit::returnPressed, this, &CellPanel::goToTypedCell);
            connect(field, &QLineEdit::textChanged, this, [&session] { session.withdraw(About::Typing); });
        }
        position_->setMaximumWidth(scaled(74));
        base_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        showCode_->setObjectName("showCode");
        showCode_->setFocusPolicy(Qt::TabFocus);
        connect(showCode_, &QCheckBox::clicked, this, [&session](bool on) {
            session.setView(&ViewState::code, on ? std::optional(CodeLanguage::Pseudocode) : std::nullopt);
        });
        connect(options_, &DataTable::pointedAt, this, &CellPanel::showBits);
        connect(options_, &DataTable::picked, this, [this](int row) {
            this->session().playback().seek(gameResults(model()).table->stepOf(cell_.after(choices_[row].pawn)));
        });
        options_->setColumns({Tr::tr("take"), {"mask | 1<<i", 1}, Tr::tr("distance + cell")});
        options_->setFitsRows(true);
        controls_ = framed(column(
            {row({{order_, 1}, showCode_}),
             row({position_, {mask_, 1}, base_, pushButton("goToCell", Tr::tr("Show"), [this] { goToTypedCell(); })})},
            4));
        picture_ = framed(row({{board_, 1}, {bits_, 1}}));
        column_ = new RankedColumn({controls_, picture_, optionsCard_, codeCard_}, [this] { return parts(); });
        setLayout(column({column_}));
    }

private:
    std::vector<Ranked> parts() const {
        constexpr Ranked::Height kGrows = Ranked::Height::Grows;
        std::vector<Ranked> parts;
        if (!session().isPresenting())
            parts.push_back({controls_});
        if (model().view.code)
            parts.push_back({codeCard_, 0, kGrows});
        else
            parts.insert(parts.end(), {{picture_, 1, kGrows},
                                       {optionsCard_, 0, choices_.size() > 4 ? kGrows : Ranked::Height::Own}});
        return parts;
    }

    void refresh() override {
        order_->setValue(gameOptions(model().view).method == Method::Memoised ? FillOrder::Recursion
                                                                              : FillOrder::BottomUp);
        order_->setVisible(!gameOptions(model().view).source);
        showCode_->setChecked(model().view.code.has_value());
        cell_ = gameResults(model()).table ? gameResults(model()).table->cellAt(step()) : GameState{};
        choices_ = gameResults(model()).table ? gameResults(model()).table->optionsAt(step()) : std::vector<Option>();
        options_->setRowCount(static_cast<int>(choices_.size()));
        options_->setMinimumHeight(scaled(20) * 4 + options_->horizontalHeader()->sizeHint().height());
        showBits(-1);
        board_->setVisible(bits_->minimumWidth() + board_->minimumWidth() + 6 <= width() || choices_.empty());
        if (model().view.code)
            showCode();
        column_->rearrange();
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refreshIfVisible(); }

    /// The cell has one wherever it has choices.
    std::int64_t value() const { return choices_.empty() ? 0 : gameResults(model()).table->valueAt(cell_, step()); }

    /// For the row that is pointed at, or else the best.
    void showBits(int row) {
        const auto best = std::ranges::find(choices_, value(), &Option::value);
        bits_->display(cell_.captured,
                       row >= 0                 ? choices_[row].pawn
                       : best != choices_.end() ? std::optional(best->pawn)
                                                : std::nullopt,
                       static_cast<int>(model().scenario().pawns.size()));
    }

    void showCode() {
        const bool isWriting =
            gameResults(model()).table && step() > 0 && step() <= gameResults(model()).table->writes();
        if (order_->value() == FillOrder::Recursion)
            return code_->display(recursionListing(Method::Memoised, cell_.toMove()),
                                  isWriting     ? QStringList{"compare", "store"}
                                  : step() == 0 ? QStringList{"full"}
                                                : QStringList());
        const CodeListing listing{"bottom-up",
                                  {{Tr::tr("dp[full mask][every pos] = 0"), "full"},
                                   {Tr::tr("for mask from full − 1 down to 0:")},
                                   {"  " + Tr::tr("for pos in mask, or the start if 0:")},
                                   {"    " + Tr::tr("pick = max if its bits are even, else min")},
                                   {"    " + Tr::tr("best = −∞ for max, +∞ for min")},
                                   {"    " + Tr::tr("for pawn i not in mask, d moves away:")},
                                   {"      best = pick(best, d + dp[mask | 1<<i][i])", "compare"},
                                   {"    dp[mask][pos] = best", "store"},
                                   {Tr::tr("return dp[0][start]"), "answer"}}};
        code_->display(listing,
                       isWriting ? QStringList{"compare", "store"} : QStringList{step() == 0 ? "full" : "answer"});
    }

    void goToTypedCell() {
        if (!gameResults(model()).table)
            return;
        const int pawns = gameResults(model()).game->pawnCount();
        const std::optional<GameState> cell = typedCell(position_->text(), mask_->text(), base_->value(), pawns);
        if (!cell)
            return session().fail((base_->value() == 2
                                       ? Tr::tr("There is no such cell. The position is a pawn from 0 to %1, and the "
                                                "mask has up to %2 binary digits, with that pawn's bit set.")
                                             .arg(pawns - 1)
                                             .arg(pawns)
                                       : Tr::tr("There is no such cell. The position is a pawn from 0 to %1, and the "
                                                "mask is a decimal number below %2, with that pawn's bit set.")
                                             .arg(pawns - 1)
                                             .arg(pawnBit(pawns))),
                                  About::Typing);
        session().withdraw(About::Typing);
        focusWidget()->clearFocus();
        session().playback().seek(gameResults(model()).table->stepOf(*cell));
        session().setOption(&GameOptions::zoomsToCell, gameOptions(model().view).zoomsToCell + 1);
    }

    Cell cellAt(int row, int column) const {
        if (!gameResults(model()).table || row >= std::ssize(choices_))
            return {};
        const Option& option = choices_[row];
        const bool isBest = option.value() == value();
        const QString text =
            column == 0   ? pawnLabel(option.pawn)
            : column == 1 ? maskText(cell_.after(option.pawn).captured, gameResults(model()).game->pawnCount())
                          : QStringLiteral("%1 + %2 = %3").arg(option.moves).arg(option.rest).arg(option.value()) +
                                (isBest ? " ★" : "");
        return {text, isBest ? theme().of(cell_.toMove()) : theme().text, isBest ? theme().accentWash : QColor(),
                isBest};
    }

    GameState cell_;
    std::vector<Option> choices_;
    QWidget* board_;
    QWidget* controls_;
    QWidget* picture_;
    RankedColumn* column_;
    BitSum* bits_ = new BitSum;
    QLineEdit* position_ = new QLineEdit;
    QLineEdit* mask_ = new QLineEdit;
    ChoiceBox<int>* base_ =
        new ChoiceBox<int>("maskBase", Tr::tr("Base of the mask"), {{2, Tr::tr("binary")}, {10, Tr::tr("decimal")}},
                           [this](int) { session().withdraw(About::Typing); });
    QCheckBox* showCode_ = new QCheckBox(Tr::tr("Code"));
    DataTable* options_ =
        new DataTable("cellOptions", Tr::tr("Why"), [this](int row, int column) { return cellAt(row, column); });
    QWidget* optionsCard_ = card(options_);
    CodeBox* code_ = new CodeBox(session(), "tableCode");
    QWidget* codeCard_ = card(code_);
    ChoiceBox<FillOrder>* order_ = new ChoiceBox<FillOrder>(
        "fillOrder", Tr::tr("Order of filling"),
        {{FillOrder::BottomUp, Tr::tr("Fill bottom-up")},
         {FillOrder::Recursion, Tr::tr("Fill as the recursion returns")}},
        [this](FillOrder order) {
            session().setOption(&GameOptions::method,
                                order == FillOrder::Recursion ? std::optional(Method::Memoised) : std::nullopt);
        });
};

} // namespace

QWidget* makeCellPanel(Session& session) {
    return new CellPanel(session);
}

} // namespace knightline::ui
