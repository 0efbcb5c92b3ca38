#include "tilewright/describe.hpp"

#include "tilewright/generators/generate.hpp"
#include "tilewright/passes/apply.hpp"
#if __has_include("tilewright/search/queries.hpp")
#include "tilewright/search/queries.hpp"
#endif
#if __has_include("tilewright/sight/queries.hpp")
#include "tilewright/sight/queries.hpp"
#endif
#if __has_include("tilewright/agents/queries.hpp")
#include "tilewright/agents/queries.hpp"
#endif
#if __has_include("tilewright/formats/queries.hpp")
#include "tilewright/formats/queries.hpp"
#endif

namespace tilewright {

Value describe() {
  std::vector<Query> queries;
#if __has_include("tilewright/search/queries.hpp")
  for (const Query& query : searchQueries()) queries.push_back(query);
#endif
#if __has_include("tilewright/sight/queries.hpp")
  for (const Query& query : sightQueries()) queries.push_back(query);
#endif
#if __has_include("tilewright/agents/queries.hpp")
  for (const Query& query : agentQueries()) queries.push_back(query);
#endif
#if __has_include("tilewright/formats/queries.hpp")
  for (const Query& query : formatQueries()) queries.push_back(query);
#endif
  return object({{"generators", describeGenerators()},
                 {"passes", describePasses()},
                 {"queries", toValue(queries)},
#if __has_include("tilewright/formats/queries.hpp")
                 {"formats", describeFormats()},
#endif
                 {"cells", List(cellNames.begin(), cellNames.end())},
                 {"marks", List(markNames.begin(), markNames.end())}});
}

} // namespace tilewright
