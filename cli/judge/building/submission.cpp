#include "cli/judge/building/submission.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/refusal.hpp"
#include "cli/terminal.hpp"

namespace proofread::judge {
namespace {

namespace fs = std::filesystem;

bool may_execute(const fs::path& path) {
    std::error_code ignored;
    return is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

/// On a memory stick every file may be executed, so its first bytes must agree.
bool is_executable_file(const fs::path& path) {
    if (!may_execute(path)) return false;
    std::string start(4, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == "\177ELF" || start.starts_with("#!");
}

std::optional<Submission> as_submission(const fs::path& path) {
    std::string extension = path.extension();
    for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
    for (const LanguageFacts& facts : languages()) {
        if (std::ranges::count(facts.extensions, extension) > 0) {
            return Submission{{path}, facts.language};
        }
    }
    if (is_executable_file(path)) return Submission{{path}};
    return std::nullopt;
}

void add_folder(std::vector<Submission>& submissions, const fs::path& folder) {
    std::vector<fs::path> paths(fs::directory_iterator(folder), {});
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
        if (path.filename().string().starts_with('.')) continue;
        if (is_directory(symlink_status(path)) && access(path.c_str(), R_OK | X_OK) == 0) {
            add_folder(submissions, path);
        } else if (auto submission = as_submission(path)) {
            submissions.push_back(*submission);
        } else {
            cli::print_error(fmt::format("Skipping {}: it is no program.", path.string()));
        }
    }
}

}  // namespace

std::string Submission::name() const {
    return fmt::format("{}", fmt::join(words, " "));
}

std::vector<Submission> find_submissions(const std::vector<std::string>& paths) {
    std::vector<Submission> submissions;
    for (const std::string& path : paths) {
        const auto before = submissions.size();
        if (!fs::exists(path)) throw cli::Refusal("proofread: there is no file or folder " + path);
        if (fs::is_directory(path)) {
            add_folder(submissions, path);
        } else if (auto submission = as_submission(path)) {
            submissions.push_back(*submission);
        }
        if (submissions.size() > before) continue;
        throw cli::Refusal(
            fmt::format("proofread: {} {} no source (.cpp, .py, .java) and no executable.\n"
                        "To judge anything else, give the command that runs it after --.",
                        path, fs::is_directory(path) ? "holds" : "is"));
    }
    return submissions;
}

void require_tools(const Submission& submission) {
    if (submission.is_command) find_executable(submission.words.front());
    if (!submission.language) return;
    for (const std::string& tool : facts_of(*submission.language).tools) find_executable(tool);
}

fs::path find_executable(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        if (may_execute(name)) return fs::absolute(name);
        throw cli::Refusal("proofread: there is no executable " + name);
    }
    const char* const search_path = std::getenv("PATH");
    std::istringstream folders(search_path ? search_path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (may_execute(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    throw cli::Refusal(fmt::format("proofread: {} is needed, and is not on PATH", name));
}

}  // namespace proofread::judge
