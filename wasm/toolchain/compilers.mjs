import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cached, cacheFolder } from './cache.mjs';
import { findProgram, outputOf, root, run, runQuietly, SetupError } from './shell.mjs';

const emscriptenVersion = '4.0.9';
const condaPackages = [
  `emscripten=${emscriptenVersion}`,
  ...'cxx-compiler cmake ninja ccache catch2=3 yaml-cpp nlohmann_json clang-tools=21'.split(' '),
];

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env Finds CMake, Ninja and the compilers.
 * @property {string[]} cmakeFlags
 */

/**
 * @param {string} conda
 * @param {string} name
 * @param {string[]} packages
 * @returns {string}
 */
function condaPrefix(conda, name, packages) {
  const channel = ['--override-channels', '-c', 'conda-forge'];
  return cached(name, packages, (folder) =>
    runQuietly(conda, ['create', '-q', '-y', '-p', folder, ...channel, ...packages]),
  );
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
function withPath(env, folder) {
  return { ...env, PATH: `${folder}${path.delimiter}${env.PATH}` };
}

function findConda() {
  return findProgram('micromamba', 'mamba', 'conda');
}

/**
 * The native compiler and the linters: conda-forge's if it can be had, or else the machine's own.
 * @returns {Toolchain & { prefix?: string }}
 */
export function nativeToolchain() {
  const conda = findConda();
  if (!conda) {
    if (findProgram('cmake') && findProgram('ninja')) return { env: process.env, cmakeFlags: [] };
    throw new SetupError(
      'Install micromamba, and the rest is set up for you; or CMake 3.25, Ninja and a C++20 compiler.',
    );
  }
  const prefix = condaPrefix(conda, 'compilers', condaPackages);
  // With paths relative to the checkout, every clone shares one cache of objects.
  const ccache = { CCACHE_DIR: path.join(cacheFolder, 'objects'), CCACHE_BASEDIR: root };
  return {
    prefix,
    env: withPath({ ...process.env, ...ccache }, path.join(prefix, 'bin')),
    cmakeFlags: [`-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache'],
  };
}

function hasSuitableEmcc() {
  const version = outputOf('emcc', ['-dumpversion']).trim();
  return version.localeCompare(emscriptenVersion, 'en', { numeric: true }) >= 0;
}

function emsdkFolder() {
  return cached('emsdk', [`emsdk ${emscriptenVersion}`], (folder) => {
    const repository = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth=1', `--branch=${emscriptenVersion}`, repository, folder]);
    for (const step of ['install', 'activate']) {
      run(path.join(folder, 'emsdk'), [step, emscriptenVersion]);
    }
  });
}

/**
 * yaml-cpp's source from Debian's archive, for machines that cannot reach GitHub. It keeps APT's
 * state in its own folder and changes no system file.
 * @returns {string | undefined}
 */
function debianYamlSource() {
  const format = 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)';
  const filters = ['Origin: Debian', 'Identifier: Packages'];
  if (!outputOf('grep', ['-x', 'ID=debian', '/etc/os-release'])) return undefined;
  return cached('yaml-cpp', ['yaml-cpp source'], (folder) => {
    const apt = path.join(folder, 'apt');
    mkdirSync(path.join(apt, 'lists/partial'), { recursive: true });
    // A new machine has no package lists to name its mirror until they are fetched.
    const state = [`-oDir::State::lists=${apt}/lists`, `-oDir::Cache=${apt}`];
    runQuietly('apt-get', [...state, 'update']);
    const lines = outputOf('apt-get', [...state, 'indextargets', '--format', format, ...filters]);
    writeFileSync(path.join(apt, 'sources.list'), [...new Set(lines.split('\n'))].join('\n'));
    const own = [
      ...state,
      `-oDir::Etc::sourcelist=${apt}/sources.list`,
      '-oDir::Etc::sourceparts=-',
    ];
    runQuietly('apt-get', [...own, 'update']);
    runQuietly('apt-get', [...own, 'source', '--download-only', 'yaml-cpp'], { cwd: apt });
    const archive = readdirSync(apt).find((name) => name.includes('.orig.tar')) ?? '';
    runQuietly('tar', ['xf', path.join(apt, archive), '--strip-components=1', '-C', folder]);
    rmSync(apt, { recursive: true });
  });
}

/**
 * Emscripten from PATH, conda-forge or the official emsdk, in that order.
 * @returns {Toolchain}
 */
export function wasmToolchain() {
  let { env, cmakeFlags, prefix } = nativeToolchain();
  const conda = findConda();
  const emcc = findProgram('emcc');
  if (emcc && hasSuitableEmcc()) {
    env = withPath(env, path.dirname(emcc));
  } else if (conda) {
    // conda-forge pairs Emscripten with a Binaryen that is too old for it to optimise with.
    env = { ...env, EM_BINARYEN_ROOT: condaPrefix(conda, 'binaryen', ['binaryen=121']) };
  } else {
    env = withPath(env, path.join(emsdkFolder(), 'upstream/emscripten'));
  }
  const yaml = debianYamlSource();
  cmakeFlags = cmakeFlags.filter((flag) => !flag.includes('PREFIX_PATH'));
  if (yaml) cmakeFlags.push(`-DFETCHCONTENT_SOURCE_DIR_YAML-CPP=${yaml}`);
  if (prefix) cmakeFlags.push(`-DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON=${jsonHeaders(prefix)}`);
  return { env, cmakeFlags };
}

/**
 * nlohmann/json alone, since the prefix's other headers are for the native compiler.
 * @param {string} prefix
 * @returns {string}
 */
function jsonHeaders(prefix) {
  return cached('json', ['nlohmann/json headers', path.basename(prefix)], (folder) => {
    cpSync(path.join(prefix, 'include/nlohmann'), path.join(folder, 'nlohmann'), {
      recursive: true,
    });
    writeFileSync(
      path.join(folder, 'CMakeLists.txt'),
      `add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE .)\n`,
    );
  });
}
