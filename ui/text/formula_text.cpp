#include "ui/text/formula_text.h"

#include "ui/text/slide_markup.h"
#include "ui/text/words.h"

#include <QHash>

namespace knightline::ui {

namespace {

const QHash<QString, QString>& texNames() {
    static const QHash<QString, QString> names = [] {
        const QStringList words = QStringLiteral("alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η "
                                                 "theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ omicron ο "
                                                 "pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega "
                                                 "ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π "
                                                 "Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq "
                                                 "≠ lt < gt > approx ≈ equiv ≡ sim ∼ in ∈ notin ∉ "
                                                 "subset ⊂ subseteq ⊆ to → rightarrow → leftarrow ← gets ← Rightarrow "
                                                 "⇒ implies ⇒ iff ⇔ cdot · times × div ÷ pm ± cup ∪ cap ∩ "
                                                 "sum ∑ prod ∏ infty ∞ sqrt √ prime ′ ast * dots … ldots … cdots … mid "
                                                 "| lceil ⌈ rceil ⌉ lfloor ⌊ rfloor ⌋ "
                                                 "max max min min log log")
                                      .split(' ');
        QHash<QString, QString> all{{"left", ""}, {"right", ""}, {"text", ""}, {"mathrm", ""}, {"quad", " "}};
        for (qsizetype i = 0; i < words.size(); i += 2)
            all[words[i]] = words[i + 1];
        return all;
    }();
    return names;
}

class FormulaReader {
public:
    FormulaReader(QStringView formula, QStringList& warnings) : rest_(formula), warnings_(warnings) {}

    QString read() {
        QString text;
        while (!rest_.isEmpty())
            text += readItem(0);
        text = text.simplified();
        // A short one stays on one line. U+2060 forbids a break after a slash.
        constexpr qsizetype kLongestUnbroken = 30;
        return text.size() > kLongestUnbroken ? text
                                              : text.replace(' ', QChar::Nbsp).replace('/', QStringLiteral("/\u2060"));
    }

private:
    static constexpr int kDeepest = 20;

    QChar take() { return std::exchange(rest_, rest_.sliced(1)).front(); }

    QString readItem(int depth) {
        const QChar first = take();
        if (first == '\\')
            return spaced(readName(depth));
        if (depth < kDeepest && first == '{')
            return readGroup(depth + 1);
        if (depth < kDeepest && (first == '^' || first == '_') && !rest_.trimmed().isEmpty()) {
            while (rest_.front().isSpace())
                take();
            ++scripts_;
            const QString script = readItem(depth + 1);
            --scripts_;
            return QChar(first == '^' ? markup::kRaised : markup::kLowered) + script + QChar(markup::kScriptEnd);
        }
        if (first == '}')
            warnings_ << Tr::tr("A formula has a brace without its partner.");
        return spaced(first == '-' ? QStringLiteral("−") : first == '\'' ? QStringLiteral("′") : QString(first));
    }

    QString readGroup(int depth) {
        QString text;
        while (!rest_.isEmpty() && rest_.front() != '}')
            text += readItem(depth);
        if (rest_.isEmpty())
            warnings_ << Tr::tr("A formula has a brace without its partner.");
        else
            take();
        return text;
    }

    QString readName(int depth) {
        QString name;
        while (!rest_.isEmpty() && rest_.front().isLetter() && rest_.front().unicode() < 128)
            name += take();
        if (name.isEmpty()) {
            const QChar escaped = rest_.isEmpty() ? '\\' : take();
            return QStringLiteral(",;:").contains(escaped) ? QStringLiteral(" ") : QString(escaped);
        }
        if (!texNames().contains(name)) {
            warnings_ << Tr::tr("A formula cannot show %1.").arg('\\' + name.left(30));
            return '\\' + name;
        }
        // The space after a sign's name only ends that name.
        QString sign = texNames()[name];
        if (rest_.startsWith(' ') && sign.size() == 1 && rest_.size() > 1 && rest_[1].isLetterOrNumber())
            take();
        if (name != "sqrt" || !rest_.startsWith('{'))
            return sign;
        const QString inside = readItem(depth + 1);
        return inside.size() > 1 ? sign + '(' + inside + ')' : sign + inside;
    }

    QString spaced(const QString& sign) const {
        const bool isRelation = sign.size() == 1 && QStringLiteral("=<>≤≥≠≈≡∼∈∉⊂⊆→←⇒⇔×·").contains(sign);
        return isRelation && scripts_ == 0 ? ' ' + sign + ' ' : sign;
    }

    QStringView rest_;
    QStringList& warnings_;
    int scripts_ = 0;
};

} // namespace

QString formulaText(QStringView formula, QStringList& warnings) {
    return FormulaReader(formula, warnings).read();
}

} // namespace knightline::ui
