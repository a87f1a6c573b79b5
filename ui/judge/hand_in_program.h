#pragma once

#include "ui/judge/checking.h"
#include "ui/judge/companions.h"
#include "ui/judge/responses.h"
#include "ui/judge/source_language.h"

namespace knightline::ui {

/// A hand-in as a program: what is read of it, how it is built, and how it is run.
class HandInProgram {
public:
    HandInProgram(HandIn handIn, const CheckSettings& settings) : handIn_(std::move(handIn)), settings_(settings) {}

    /// Throws NotCompiled. What has been read until then stays.
    void read();
    /// Null for an executable.
    const SourceLanguage* language() const { return language_; }
    const SourceText* text() const { return text_ ? &*text_ : nullptr; }
    code::Tokens tokens() const { return text_ ? text_->tokens() : code::Tokens(); }
    check::Form form() const { return form_; }
    const QStringList& remarksOnCompanions() const { return companions_.remarks; }

    /// With `text` in place of the student's own.
    Sources sourcesWith(const QByteArray& text) const;
    /// Throws as ProgramRunner::build() does.
    std::unique_ptr<BuiltProgram> build(BuildFor purpose, const Progress& progress) const;
    int slowness() const { return language_ != nullptr ? settings_.runner.slownessOf(*language_) : 1; }
    QStringList hintsOn(const Checked& checked, const QString& message) const;
    Limits limitsFor(std::size_t cases, check::Pace pace) const;
    check::Response respond(const BuiltProgram& program, const check::Cases& cases, check::Pace pace,
                            const Progress& progress) const;

private:
    HandIn handIn_;
    CheckSettings settings_;
    const SourceLanguage* language_ = nullptr;
    std::optional<SourceText> text_;
    check::Form form_ = check::Form::WholeProgram;
    Companions companions_;
};

/// Fills in the verdict, and returns the compiler's whole message.
QString noteNotCompiled(Checked& checked, const NotCompiled& fault);

} // namespace knightline::ui
