#include "cli/marks.hpp"

#include <fstream>
#include <iterator>
#include <map>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/reports/excerpt.hpp"
#include "judge/files.hpp"
#include "lib/refusal.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

namespace fs = std::filesystem;

/// What we have written in one folder.
class Seals {
public:
    explicit Seals(const fs::path& folder) : list_(folder / ".proofread-written") {
        std::ifstream list(list_);
        seals_.insert(std::istream_iterator<std::string>(list), {});
    }

    void require_replaceable(const fs::path& path) const {
        constexpr std::uintmax_t largest_of_ours = 64 << 20;
        const auto status = symlink_status(path);
        if (!exists(status)) return;
        const auto content =
            is_symlink(status) ? std::nullopt : judge::content_of(path, largest_of_ours);
        if (content && (content->empty() || seals_.contains(seal_of(path, *content)))) return;
        throw Refusal(
            fmt::format("proofread: {} is not as proofread wrote it, and so is left alone.\n"
                        "Move it away, or give another name.",
                        path.string()));
    }

    /// The seals go first, so that an interruption leaves no file of ours without one.
    void write(const std::map<fs::path, std::string>& files) {
        for (const auto& [path, content] : files) require_replaceable(path);
        for (const auto& [path, content] : files) seals_.insert(seal_of(path, content));
        judge::replace_file(list_, fmt::format("{}\n", fmt::join(seals_, "\n")));
        for (const auto& [path, content] : files) judge::replace_file(path, content);
    }

private:
    static std::string seal_of(const fs::path& path, std::string_view content) {
        const auto both = path.filename().string().append("/").append(content);
        return fmt::format("{:016x}", std::hash<std::string>{}(both));
    }

    fs::path list_;
    std::set<std::string> seals_;
};

/// The folder may be made later, if the nearest one that exists allows it.
void require_writable(const fs::path& folder) {
    fs::path nearest = fs::absolute(folder / ".");
    while (!exists(nearest)) nearest = nearest.parent_path();
    if (is_directory(nearest) && access(nearest.c_str(), W_OK | X_OK) == 0) return;
    throw Refusal(fmt::format("proofread: {} is no folder that can be written to",
                              nearest.lexically_normal().string()));
}

/// One that Windows and macOS take too, and that a cell of the CSV can hold unchanged.
std::string file_stem_for(const std::string& student) {
    constexpr std::string_view reserved = R"(<>:"/\|?*;)";
    constexpr std::size_t longest = 200;
    std::string stem = on_one_line(student);
    for (char& byte : stem) {
        if (reserved.find(byte) != std::string_view::npos) byte = '_';
    }
    if (stem.empty() || stem.starts_with('.')) stem.insert(0, "_");
    return std::string(start_of(stem, longest));
}

/// Two students never share a page, even where a disk takes `Ann` and `ann` for one name.
std::vector<std::string> pages_in(const fs::path& folder,
                                  const std::vector<judge::Submission>& submissions) {
    std::map<std::string, std::string> by_place;
    std::set<std::string> taken;
    std::vector<std::string> pages;
    for (const auto& submission : submissions) {
        std::string& page = by_place[submission.student.place];
        const std::string stem = file_stem_for(submission.student.name);
        for (int number = 1; page.empty(); ++number) {
            const auto name = number == 1 ? stem : fmt::format("{} ({})", stem, number);
            if (taken.insert(boost::to_lower_copy(name)).second) page = folder / (name + ".html");
        }
        pages.push_back(page);
    }
    return pages;
}

void write_in_one_folder(const std::map<fs::path, std::string>& files) {
    const fs::path folder = absolute(files.begin()->first).parent_path();
    create_directories(folder);
    Seals(folder).write(files);
}

}  // namespace

Marks::Marks(std::optional<std::string> csv, const std::optional<std::string>& feedback,
             const std::vector<judge::Submission>& submissions)
    : csv_(std::move(csv)) {
    if (csv_) {
        const fs::path path = *csv_;
        const auto place = [](const fs::path& any) { return weakly_canonical(absolute(any) / ""); };
        if (!path.has_filename() || (feedback && place(path) == place(*feedback))) {
            throw Refusal("proofread: --csv needs the name of a file, and not of a folder");
        }
        require_writable(path.parent_path());
        Seals(path.parent_path()).require_replaceable(path);
    }
    if (!feedback) return;
    require_writable(*feedback);
    pages_ = pages_in(*feedback, submissions);
    const Seals seals(*feedback);
    for (const std::string& page : pages_) seals.require_replaceable(page);
}

void Marks::write(const std::vector<Report>& reports, const std::vector<std::string>& sections,
                  const Occasion& occasion) const {
    if (!pages_.empty()) {
        std::map<std::string, std::string> sections_of;
        for (std::size_t row = 0; row < pages_.size(); ++row) {
            sections_of[pages_[row]] += sections[row];
        }
        std::map<fs::path, std::string> pages;
        for (std::size_t row = 0; row < pages_.size(); ++row) {
            pages[pages_[row]] =
                as_page(reports[row].submission.student.name, sections_of[pages_[row]], occasion);
        }
        write_in_one_folder(pages);
    }
    if (csv_) write_in_one_folder({{*csv_, as_csv(reports, pages_, occasion)}});
}

}  // namespace proofread::cli
