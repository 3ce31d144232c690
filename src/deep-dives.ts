// Mark Moxon's deep dives, and which of our articles each takes further.

export interface DeepDive {
  readonly title: string;
  readonly href: string;
}

// biome-ignore format: one deep dive to a row
const DEEP_DIVES: readonly (readonly [title: string, page: string, articles: readonly string[]])[] = [
  ['Lines and points', 'lines_and_points', ['lines', 'points']],
  ['3D objects', '3d_objects', ['objects']],
  ['Placing objects on the map', 'placing_objects_on_the_map', ['objects']],
  ['Rotation matrices', 'rotation_matrices', ['rotation']],
  ['Rotating and translating points in 3D space', 'rotating_and_translating_points_in_3d_space', ['rotation', 'projection']],
  ['Visibility checks', 'visibility_checks', ['lines', 'visibility']],
  ['The flight model', 'the_flight_model', ['flight']],
  ['Matching the code to the flight model', 'matching_the_code_to_the_flight_model', ['flight']],
  ['Stalling and recovery', 'stalling_and_recovery', ['flight', 'sound']],
  ['Ripping the wings off', 'ripping_the_wings_off', ['flight']],
  ['Take-offs and landings', 'take-offs_and_landings', ['landing']],
  ['On-ground calculations', 'on-ground_calculations', ['landing']],
  ['Flying skills', 'flying_skills', ['landing']],
  ['Clock hands and dial indicators', 'clock_hands_and_dial_indicators', ['dashboard']],
  ['Hard-coded division in the dashboard routines', 'hard-coded_division_in_the_dashboard_routines', ['dashboard']],
  ['Alien feeding and growth patterns', 'alien_feeding_and_growth_patterns', ['aliens']],
  ['Aliens attack Acornsville!', 'aliens_attack_acornsville', ['aliens']],
  ['Adding bullets to the world', 'adding_bullets_to_the_world', ['bullets']],
  ['Detecting alien hits', 'detecting_alien_hits', ['bullets', 'aliens']],
  ['Explosions and turbulence', 'explosions_and_turbulence', ['aliens', 'sound']],
  ['Flicker-free animation through colour cycling', 'flicker-free_animation_through_colour_cycling', ['drawing']],
  ['Converting pixel coordinates to screen addresses', 'converting_pixel_coordinates_to_screen_addresses', ['machine', 'drawing']],
  ['Line buffers', 'line_buffers', ['drawing']],
  ['Program flow of the main game loop', 'program_flow_of_the_main_game_loop', ['main-loop']],
  ['Scheduling tasks in the main loop', 'scheduling_tasks_in_the_main_loop', ['main-loop']],
  ['Times tables and nibble arithmetic', 'times_tables_and_nibble_arithmetic', ['rotation', '6502']],
  ['Trigonometry', 'trigonometry', ['rotation']],
  ['Random numbers', 'random_numbers', ['aliens', '6502']],
  ['The key logger', 'the_key_logger', ['landing']],
  ['Multi-byte variables', 'multi-byte_variables', ['machine', 'points']],
  ['Source code clues hidden in the game binary', 'source_code_clues_hidden_in_the_game_binary', ['machine']],
];

export function deepDivesAfter(slug: string): DeepDive[] {
  return DEEP_DIVES.filter(([, , articles]) => articles.includes(slug)).map(([title, page]) => ({
    title,
    href: `https://aviator.bbcelite.com/deep_dives/${page}.html`,
  }));
}
