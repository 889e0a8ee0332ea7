/* Finds the constant that a loosely spelt row of a table was meant for. A likeness alone is weak,
 * so the row must also repeat its neighbour's number, and the table must lack that constant. */
#include "check/likeness.h"

#include "common/digest.h"

#include <string.h>

static size_t fold(const char *text, char *letters)
{
    size_t count = 0;
    for (; *text && count < LONGEST_LABEL; text++)
        if (is_letter(*text) || is_digit(*text))
            letters[count++] = (char)(*text | 0x20);
    return count;
}

/* The percentage of their letters that two names have in common, in order. */
static size_t likeness(const char *left, const char *right)
{
    char ours[LONGEST_LABEL], theirs[LONGEST_LABEL];
    size_t common[LONGEST_LABEL + 1] = {0};
    const size_t our_count = fold(left, ours), their_count = fold(right, theirs);
    for (size_t i = 0; i < our_count; i++) {
        for (size_t j = 0, diagonal = 0; j < their_count; j++) {
            const size_t above = common[j + 1];
            common[j + 1] = ours[i] == theirs[j] ? diagonal + 1
                            : above > common[j]  ? above
                                                 : common[j];
            diagonal = above;
        }
    }
    return 200 * common[their_count] / (our_count + their_count + 1);
}

/* With the starts left off that a right row leaves off. */
static size_t likeness_as(const Match *model, const Label *label, const Entry *entry)
{
    const char *name = entry->hit.constant.name;
    const size_t head = model->tail->start;
    return likeness(label->text +
                        (strncmp(label->text, model->label->text, model->start) ? 0 : model->start),
                    name + (strncmp(name, model->tail->entry->hit.constant.name, head) ? 0 : head));
}

static bool has_row(const Entry *entry, const Match *first, const Match *end)
{
    for (const Match *match = first; match < end; match++)
        if (match->tail->entry->hit.constant.value == entry->hit.constant.value)
            return true;
    return false;
}

/* The next value above or below a right row's. */
static const Entry *entry_beside(const Match *model, bool is_above)
{
    const Entry *const first = first_of_type(model->tail->entry);
    const Entry *found = NULL;
    for (const Entry *entry = first; entry < first + count_constants(first->hit.type) &&
                                     entry->hit.constant.role == GPUENUM_ROLE_VALUE;
         entry++)
        if (is_above ? !found && entry->hit.constant.value > model->number
                     : entry->hit.constant.value < model->number)
            found = entry;
    return found;
}

const Entry *find_likeness(const Item *item, const Match *first, const Match *near,
                           const Match *end, const Label **label)
{
    enum { ALIKE = 55, MUCH_ALIKE = 70, MARGIN = 5 };
    const int64_t number = item->constant ? item->constant->hit.constant.value : item->number.value;
    const Match *const sides[] = {near > first && near[-1].item + 1 == item ? near - 1 : NULL,
                                  near < end && near->item == item + 1 ? near : NULL};
    const Match *holder = sides[0] && sides[0]->number == number ? sides[0] : sides[1];
    if (!holder || !holder->is_right || holder->number != number || item->is_counted ||
        !item->constant != !holder->item->constant)
        return NULL;
    const Entry *const next =
        entry_beside(holder, (holder == sides[0]) == (first->number < end[-1].number));
    const Entry *const entries = first_of_type(holder->tail->entry);
    const Entry *found = NULL;
    size_t best = 0;
    for (const Label *each = item->labels; each < item->labels + item->label_count; each++) {
        const size_t least = MARGIN + likeness_as(holder, each, holder->tail->entry);
        for (const Entry *entry = entries; entry < entries + count_constants(entries->hit.type);
             entry++) {
            const size_t score = likeness_as(holder, each, entry);
            if (score > best && score >= least &&
                score >= (entry == next && !item->constant ? ALIKE : MUCH_ALIKE) &&
                entry->hit.constant.role == GPUENUM_ROLE_VALUE && !has_row(entry, first, end)) {
                best = score;
                found = entry;
                *label = each;
            }
        }
    }
    return found;
}
