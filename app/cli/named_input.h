// What the commands that check share.
#pragma once

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "ui/judge/program_message.h"
#include "ui/platform/console/console.h"

#include <iostream>

namespace knightline::cli {

inline constexpr int kNotAccepted = 3;

/// Gives what `read` makes of the file, and names the file in an error.
template <typename Read>
auto readNamed(const std::string& file, const Read& read) {
    try {
        return read(file == "-" ? readBytes(std::cin) : readBytes(pathOf(file)));
    } catch (const Error& error) {
        throw UsageError((file == "-" ? "standard input" : file) + ": " + error.what());
    }
}

inline void warn(const QString& text) {
    std::cerr << "knightline-cli: " << ui::excerptOf(text).toStdString() << '\n';
}

} // namespace knightline::cli
